import { describeSlot, overlap, parseSlot, type Slot } from "@drivesaathi/shared/domain/hire";
import { formatDate, indiaInstant } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import type { Busy } from "~/server/bookings/busy-from.server.ts";

const MOST_SHOWN = 6;

export function BusyTimes({
  driverName,
  busy,
  slot,
}: {
  driverName: string;
  busy: Busy;
  slot: Slot | undefined;
}): ReactNode {
  if (!busy.periods)
    return <p className="muted">We could not load this driver's calendar. We will check it when you confirm.</p>;
  const week = `the week from ${formatDate(indiaInstant(busy.date))}`;
  if (busy.periods.length === 0) return <p className="muted">{`${driverName} is free all through ${week}.`}</p>;

  const periods = busy.periods.map(parseSlot);
  const clashes = periods.filter((period) => slot && overlap(period, slot));
  const listed = clashes.length > 0 ? clashes : periods;
  return (
    <Notice tone={clashes.length > 0 ? "warning" : "info"}>
      <b>{clashes.length > 0 ? `${driverName} is busy during the time you chose:` : `Busy in ${week}:`}</b>
      <ul>
        {listed.slice(0, MOST_SHOWN).map((period) => (
          <li key={period.startsAt}>{describeSlot(period)}</li>
        ))}
        {listed.length > MOST_SHOWN && <li>{`and ${listed.length - MOST_SHOWN} more`}</li>}
      </ul>
    </Notice>
  );
}
