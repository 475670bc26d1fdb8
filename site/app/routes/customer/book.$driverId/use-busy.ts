import { useHref } from "@remix-run/react";
import { useEffect, useState } from "react";
import type { Busy } from "~/server/bookings/busy-from.server.ts";

/** The driver's calendar from the date in the form. Not a Remix fetcher, whose failure would replace the form. */
export function useBusy(driverId: number, initial: Busy, date: string | undefined): Busy {
  const [busy, setBusy] = useState(initial);
  const href = useHref(`/drivers/${driverId}/busy`);
  useEffect(() => {
    if (!date || date === busy.date) return;
    const superseded = new AbortController();
    fetch(`${href}?date=${date}`, { signal: superseded.signal })
      .then((response): Promise<Busy> => response.json())
      .catch(() => ({ periods: null }))
      .then(({ periods }) => superseded.signal.aborted || setBusy({ date, periods: periods ?? null }));
    return () => superseded.abort();
  }, [href, date, busy.date]);
  return busy;
}
