// The report reads running totals, which this keeps. Customers cannot simply be added up over months, so each is counted
// once a month together with the month in which they were last counted, and a report takes those not yet seen in it.

import { setImmediate as letOthersRun } from "node:timers/promises";
import { startOfDay, toMonthField } from "@drivesaathi/shared/domain/india-time";
import type { ReportFiguresTable, ReportSums } from "../../platform/database/report-tables.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import {
  type CountedBooking,
  hasChanges,
  listWithCustomers,
  NOTHING,
  queueLeftBehind,
  saveCount,
  takeChanges,
} from "./recount-store.ts";

/** The longest report. Changing it needs everything counted again. */
export const MOST_MONTHS = 12;
const CHANGES_AT_ONCE = 100;

export const monthNumber = (month: string): number => Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1;

const KINDS = ["firm", "city", "driver"] as const;

/** What one booking adds. Each list has an item for each of `KINDS`, and a null does not count the customer. */
type Part = [
  month: number,
  names: string[],
  sums: Partial<ReportSums>,
  customerSince: (number | null)[],
  repeatSince: (number | null)[],
];

function sumsOf({ status, bookingType, duration, totalPaise, fellAway }: CountedBooking): Part[2] {
  if (status === "completed")
    return { trips: 1, [bookingType === "daily" ? "days" : "hours"]: duration, takingsPaise: totalPaise };
  if (status === "no_show") return { noShows: 1 };
  return status === "cancelled" && !fellAway ? { cancellations: 1 } : {};
}

/** For one customer's bookings, in order. */
function partsOf(bookings: CountedBooking[]): Part[] {
  const lastCounted = new Map<string, number>();
  const firstTripAt = bookings.find(({ status }) => status === "completed")?.startsAt ?? Infinity;
  return bookings.map((booking) => {
    const month = monthNumber(toMonthField(startOfDay(booking.startsAt)));
    const names = ["", booking.city.toLowerCase(), String(booking.driverId)];
    const count = (as: string): (number | null)[] =>
      names.map((name, index) => {
        const key = `${as} ${index} ${name}`;
        const since = Math.max(lastCounted.get(key) ?? 0, month - MOST_MONTHS);
        lastCounted.set(key, month);
        return since < month ? since : null;
      });
    const isTrip = booking.status === "completed";
    const isRepeat = isTrip && booking.startsAt > firstTripAt;
    return [month, names, sumsOf(booking), isTrip ? count("customer") : [], isRepeat ? count("repeat") : []];
  });
}

function addPart(rows: Map<string, ReportFiguresTable>, part: Part, sign: 1 | -1): void {
  const [month, names, sums, customerSince, repeatSince] = part;
  for (const [index, kind] of KINDS.entries()) {
    const name = names[index] ?? "";
    const add = (since: number | null | undefined, figure: string, amount: number): void => {
      if (typeof since !== "number") return;
      const key = `${kind} ${month} ${since} ${name}`;
      const row = rows.get(key) ?? { kind, month, name, since, ...NOTHING };
      row[figure as keyof ReportSums] += sign * amount;
      rows.set(key, row);
    };
    for (const [figure, amount] of Object.entries(sums)) add(month - MOST_MONTHS, figure, amount);
    add(customerSince[index], "customers", 1);
    add(repeatSince[index], "repeatCustomers", 1);
  }
}

/** Counts some changed bookings' customers afresh, and enters only the difference. Says whether more is waiting. */
async function recountSome(tx: Db): Promise<boolean> {
  const seqs = await takeChanges(tx, CHANGES_AT_ONCE);
  if (seqs.length === 0) return false;
  const bookings = await listWithCustomers(tx, seqs);
  const leftSome = await queueLeftBehind(tx, bookings);
  const byCustomer = new Map<string, CountedBooking[]>();
  for (const booking of bookings) {
    if (!byCustomer.has(booking.customer)) byCustomer.set(booking.customer, []);
    byCustomer.get(booking.customer)?.push(booking);
  }

  const changed: Tables["reportParts"][] = [];
  const difference = new Map<string, ReportFiguresTable>();
  for (const own of byCustomer.values()) {
    const firstSeq = own.reduce((least, { seq }) => Math.min(least, seq), Infinity);
    for (const [index, part] of partsOf(own).entries()) {
      const [before, json] = [own[index] as CountedBooking, JSON.stringify(part)];
      if (before.json === json && before.firstSeq === firstSeq) continue;
      if (before.json) addPart(difference, JSON.parse(before.json), -1);
      addPart(difference, part, 1);
      changed.push({ seq: before.seq, firstSeq, json });
    }
  }
  await saveCount(tx, changed, [...difference.values()]);
  return leftSome || seqs.length === CHANGES_AT_ONCE;
}

/** Brings the totals up to date, in steps that keep no booking waiting for long. */
export async function recountReport({ db }: { db: Db }, stop?: AbortSignal): Promise<void> {
  if (!(await hasChanges(db))) return;
  while (!stop?.aborted && (await db.transaction().execute(recountSome))) await letOthersRun();
}
