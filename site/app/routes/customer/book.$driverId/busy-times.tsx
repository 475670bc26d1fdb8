import { overlap, parseSlot, type Slot } from "@drivesaathi/shared/domain/hire";
import { indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { slotPhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import type { Busy } from "~/server/bookings/busy-from.server.ts";
import { useSay } from "~/shell/use-say.ts";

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
  const say = useSay();
  if (!busy.periods) return <p className="muted">{say(phrase("named_driver.no_calendar"))}</p>;
  const weekOn = indiaInstant(busy.date);
  if (busy.periods.length === 0)
    return <p className="muted">{say(phrase("named_driver.free_week", { name: driverName, weekOn }))}</p>;

  const periods = busy.periods.map(parseSlot);
  const clashes = periods.filter((period) => slot && overlap(period, slot));
  const listed = clashes.length > 0 ? clashes : periods;
  return (
    <Notice tone={clashes.length > 0 ? "warning" : "info"}>
      <b>
        {clashes.length > 0
          ? say(phrase("named_driver.clash", { name: driverName }))
          : say(phrase("named_driver.busy_week", { weekOn }))}
      </b>
      <ul>
        {listed.slice(0, MOST_SHOWN).map((period) => (
          <li key={period.startsAt}>{say(slotPhrase(period))}</li>
        ))}
        {listed.length > MOST_SHOWN && (
          <li>{say(phrase("named_driver.more_busy", { count: listed.length - MOST_SHOWN }))}</li>
        )}
      </ul>
    </Notice>
  );
}
