import type { ScheduleRow } from "@drivesaathi/shared/api/schemas/schedule";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { formatDay, HOUR_MS, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { bookingLink, describeEntry, itemsOf, labelOf, startNear } from "./entries.ts";

/** Nothing for what fills the whole day. */
function hoursWithin(day: Slot, { startsAt, endsAt }: Slot): string {
  const from = startsAt > day.startsAt ? toTimeField(startsAt) : "00:00";
  const to = endsAt < day.endsAt ? toTimeField(endsAt) : "24:00";
  return from === "00:00" && to === "24:00" ? "" : `${from}–${to}`;
}

/** A list cannot be pointed at an hour, and few trips start at midnight. */
const USUAL_START_MS = 9 * HOUR_MS;

/** At a week's or a phone's scale an hour's bar would be too thin to read or tap, so each day lists its entries. */
export function DayChips({ row, day, tabIndex }: { row: ScheduleRow; day: Slot; tabIndex?: number }): ReactNode {
  return itemsOf(row, day).map(({ key, ...item }) => {
    const hours = hoursWithin(day, item);
    if (!("entry" in item)) {
      const at = item.startsAt === day.startsAt ? startNear(day.startsAt + USUAL_START_MS, item) : item.startsAt;
      return (
        <Link key={key} className="chip free" to={bookingLink(row.id, at)} tabIndex={tabIndex}>
          <span className="sr-only">{`Book ${row.name}, ${formatDay(day.startsAt)} `}</span>
          {`+ ${hours || "All day"}`}
        </Link>
      );
    }
    const { entry } = item;
    const chip = {
      className: `chip ${entry.kind}`,
      title: describeEntry(entry),
      children: (
        <>
          {`${hours} ${labelOf(entry)}`}
          {entry.pickup && <small>{entry.pickup}</small>}
        </>
      ),
    };
    return entry.bookingId ? (
      <DialogLink key={key} to={`/admin/bookings/${entry.bookingId}`} tabIndex={tabIndex} {...chip} />
    ) : (
      <span key={key} {...chip} />
    );
  });
}
