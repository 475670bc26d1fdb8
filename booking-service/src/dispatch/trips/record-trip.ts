import { formatAdminDateTime, HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { balanceLedger } from "../../billing/ledger/balance-ledger.ts";
import { appendEntry } from "../../billing/ledger/entry-store.ts";
import { cashTakenBy, readLedger } from "../../billing/ledger/read-ledger.ts";
import { quoteOf } from "../../bookings/booking-terms.ts";
import { type EarlierDriverRow, updateEarlierDriver } from "../../bookings/earlier-driver-store.ts";
import { amend, type BookingWork, noteEvent } from "../../bookings/with-booking.ts";
import { withdrawReminder } from "../../messages/outbox-store.ts";
import { invalidField } from "../../platform/refusal.ts";
import { COMPLETED } from "../close-booking.ts";
import { type EarlierFacts, earlierFactsOf, type TripFacts, tripFactsOf } from "./trip-record.ts";

/** A trip is recorded to the minute, as staff see and correct it. */
export const toMinute = (at: number): number => at - (at % MINUTE_MS);

type Facts = Partial<TripFacts & EarlierFacts>;

const clock = (at: number | null = null): string => (at === null ? "none" : formatAdminDateTime(at));

export function describeChanges(before: Facts, after: Facts): string {
  const facts = (trip: Facts): string[] => [
    `start ${clock(trip.tripStartedAt)}`,
    `end ${clock(trip.tripEndedAt)}`,
    `early start ${trip.earlyStartCharged ? "charged" : "free"}`,
    `hours on duty ${trip.dutyHours ?? "none"}`,
    `part of the trip ${typeof trip.partPercent === "number" ? `${trip.partPercent}%` : "by time"}`,
    `tolls ${formatRupees(trip.tollsPaise ?? 0)}`,
    `parking ${formatRupees(trip.parkingPaise ?? 0)}`,
    `cash ${formatRupees(trip.cashPaise ?? 0)}`,
    trip.lateCosts ? "" : "late costs answered",
  ];
  return facts(after)
    .filter((fact) => !facts(before).includes(fact))
    .join("; ");
}

/** Brings the cash that one driver has taken to this amount. Call it once their other costs are saved. */
async function enterCash(
  { tx, booking, actorId, at }: BookingWork,
  driverId: number,
  cashPaise: number,
): Promise<void> {
  const books = await readLedger(tx, booking);
  const enteredPaise = cashTakenBy(driverId, books);
  // Too much cash would be refunded online, so only staff may enter more than is due.
  const mostPaise = Math.max(0, actorId ? books.price.totalPaise : books.duePaise + enteredPaise);
  if (cashPaise > enteredPaise && cashPaise > mostPaise)
    throw invalidField("cashPaise", `That is more than the ${formatRupees(mostPaise)} to be paid.`);
  const cash = { kind: "payment", method: "cash", amountPaise: cashPaise - enteredPaise } as const;
  await appendEntry(tx, { ...cash, bookingId: booking.id, driverId, actorId, at });
}

/** For the driver and for staff. An end completes a trip, taking it away resumes it, and changing a closed bill issues a note. */
export async function recordTrip(work: BookingWork, changes: Partial<TripFacts>): Promise<void> {
  const { tx, booking } = work;
  const before = tripFactsOf(booking, await readLedger(tx, booking));
  const { cashPaise, earlyStartCharged, ...after } = { ...before, ...changes };
  const note = describeChanges(before, { ...before, ...changes });
  if (!note) return;

  const { tripStartedAt, tripEndedAt, dutyHours } = after;
  if (dutyHours && tripStartedAt && tripEndedAt && dutyHours > Math.ceil((tripEndedAt - tripStartedAt) / HOUR_MS)) {
    throw invalidField("dutyHours", "That is longer than the whole trip.");
  }

  const isResuming = before.tripEndedAt !== null && tripEndedAt === null;
  const isEnding = booking.status === "confirmed" && tripEndedAt !== null;
  const recorded = await amend(work, {
    ...after,
    earlyStartCharged: earlyStartCharged ? 1 : 0,
    ...(isEnding && COMPLETED),
    ...(isResuming && { status: "confirmed", flag: null, totalPaise: quoteOf(booking) }),
  });
  await noteEvent(work, "trip_recorded", note);
  if (isEnding) await noteEvent(work, "completed");
  await withdrawReminder(tx, booking.id);
  await enterCash(recorded, booking.driverId, cashPaise);
  await balanceLedger(recorded);
}

/** The same for a driver who handed the trip over. */
export async function recordEarlierDriver(
  work: BookingWork,
  driver: EarlierDriverRow,
  changes: Partial<EarlierFacts>,
): Promise<void> {
  const before = earlierFactsOf(driver, await readLedger(work.tx, work.booking));
  const { cashPaise, ...after } = { ...before, ...changes };
  const note = describeChanges(before, { ...after, cashPaise });
  if (!note) return;

  await updateEarlierDriver(work.tx, driver, after);
  await noteEvent(work, "trip_recorded", `${driver.driverName}: ${note}`);
  await enterCash(work, driver.driverId, cashPaise);
  await balanceLedger(work);
}
