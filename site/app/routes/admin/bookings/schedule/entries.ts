import type { ScheduleEntry, ScheduleRow } from "@drivesaathi/shared/api/schemas/schedule";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { describeSlot, overlap, parseSlot } from "@drivesaathi/shared/domain/hire";
import { MINUTE_MS, toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";

// What a driver's day holds, in the words and links that both the bars and the lists use.

const HALF_HOUR_MS = 30 * MINUTE_MS;

/** An opening, or the part of it that is within one day. */
export interface Free extends Slot {
  lastStartAt: number;
}

/** A trip, some time away, or free time. */
export type Item = Slot & { key: string } & ({ entry: ScheduleEntry } | { lastStartAt: number });

/** In the order of the clock, which is the order that the arrow keys follow. Time away goes under the trips in it. */
export function itemsOf({ entries, openings }: ScheduleRow, day: Slot): Item[] {
  const taken = entries.map((entry) => ({
    ...parseSlot(entry),
    key: entry.bookingId ?? `${entry.label} ${entry.startsAt} ${entry.endsAt}`,
    entry,
  }));
  const free = openings
    .map((opening) => ({
      startsAt: Math.max(day.startsAt, Date.parse(opening.startsAt)),
      endsAt: Math.min(day.endsAt, Date.parse(opening.endsAt)),
      lastStartAt: Math.min(day.endsAt - 1, Date.parse(opening.lastStartAt)),
      // Its start moves with the clock.
      key: opening.endsAt,
    }))
    .filter(({ startsAt, lastStartAt }) => startsAt <= lastStartAt);
  const isAway = (item: Item): number => Number("entry" in item && item.entry.kind === "away");
  return [...taken, ...free]
    .filter((item) => overlap(item, day))
    .sort((first, second) => isAway(second) - isAway(first) || first.startsAt - second.startsAt);
}

/** A bar or a chip has room for no more than a sign that it is part of a series. */
export function labelOf({ label, inSeries }: ScheduleEntry): string {
  return inSeries ? `↻ ${label}` : label;
}

export function describeEntry(entry: ScheduleEntry): string {
  return [
    entry.label,
    describeSlot(parseSlot(entry)),
    entry.pickup && `from ${entry.pickup}`,
    entry.inSeries && "in a series",
    entry.onCredit && "on credit",
    entry.kind === "flagged" && "needs attention",
  ]
    .filter(Boolean)
    .join(", ");
}

/** The half hour that an instant is in, or the nearest start that fits. */
export function startNear(at: number, { startsAt, lastStartAt }: Free): number {
  const latest = Math.min(at, lastStartAt);
  return Math.max(startsAt, latest - (latest % HALF_HOUR_MS));
}

export function bookingLink(driverId: number, at: number): string {
  return `/admin/bookings/new?driverId=${driverId}&date=${toDateField(at)}&startTime=${toTimeField(at)}`;
}
