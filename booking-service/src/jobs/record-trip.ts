import { priceTrip } from "@drivesaathi/shared/bill";
import { STATUS_LABELS } from "@drivesaathi/shared/booking-status";
import { DAY_MS, formatAdminDateTime, HOUR_MS, indiaInstant, MINUTE_MS } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import type { Account } from "@drivesaathi/shared/schemas/account";
import type { TripCorrection, TripCosts } from "@drivesaathi/shared/schemas/job";
import type { BookingRow } from "../bookings/booking-store.ts";
import { termsOf } from "../bookings/booking-terms";
import { COMPLETED } from "../bookings/close-booking.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { amend, noteEvent, withBooking } from "../bookings/with-booking.ts";
import { balanceBooks } from "../books/balance-books.ts";
import { appendEntry } from "../books/entry-store.ts";
import { priceOf, readBooks } from "../books/read-books.ts";
import type { Deps } from "../deps.ts";
import { withdrawReminder } from "../mail/outbox-store.ts";
import { invalidField, Refusal } from "../refusal.ts";

/** A trip is recorded to the minute, as staff see and correct it. */
export const toMinute = (at: number): number => at - (at % MINUTE_MS);

type Times = Pick<BookingRow, "tripStartedAt" | "tripEndedAt">;
type TripFacts = Times & TripCosts;

const clock = (at: number | null): string => (at === null ? "none" : formatAdminDateTime(at));

function describeChanges(before: TripFacts, after: TripFacts): string {
  const facts = (trip: TripFacts): string[] => [
    `start ${clock(trip.tripStartedAt)}`,
    `end ${clock(trip.tripEndedAt)}`,
    `hours on duty ${trip.dutyHours ?? "none"}`,
    `tolls ${formatRupees(trip.tollsPaise)}`,
    `parking ${formatRupees(trip.parkingPaise)}`,
    `cash ${formatRupees(trip.cashPaise)}`,
  ];
  return facts(after)
    .filter((fact) => !facts(before).includes(fact))
    .join("; ");
}

/** For the driver and for staff. An end completes a trip, taking it away resumes it, and changing a closed bill issues a note. */
export async function recordTrip(work: BookingWork, changes: Partial<TripFacts>): Promise<void> {
  const { tx, booking, actorId, at } = work;
  const books = await readBooks(tx, booking);
  const before = { ...booking, cashPaise: books.cashPaise };
  const after = { ...before, ...changes };
  const note = describeChanges(before, after);
  if (!note) return;

  const { tripStartedAt, tripEndedAt, dutyHours, tollsPaise, parkingPaise, cashPaise } = after;
  if (dutyHours && tripStartedAt && tripEndedAt && dutyHours > Math.ceil((tripEndedAt - tripStartedAt) / HOUR_MS)) {
    throw invalidField("dutyHours", "That is longer than the whole trip.");
  }
  const isResuming = before.tripEndedAt !== null && tripEndedAt === null;
  const isEnding = booking.status === "confirmed" && tripEndedAt !== null;
  const recorded = await amend(work, {
    tripStartedAt,
    tripEndedAt,
    dutyHours,
    tollsPaise,
    parkingPaise,
    ...(isEnding && COMPLETED),
    ...(isResuming && {
      status: "confirmed",
      flag: null,
      totalPaise: priceTrip(booking, termsOf(booking), booking, booking).totalPaise,
    }),
  });
  // Too much cash would be refunded online, so only staff may enter more than is due.
  const paidOtherwise = actorId ? 0 : books.heldPaise - books.cashPaise;
  const mostPaise = Math.max(0, priceOf(recorded.booking).totalPaise - paidOtherwise);
  if (cashPaise > before.cashPaise && cashPaise > mostPaise)
    throw invalidField("cashPaise", `That is more than the ${formatRupees(mostPaise)} to be paid.`);

  await noteEvent(work, "trip_recorded", note);
  if (isEnding) await noteEvent(work, "completed");
  await withdrawReminder(tx, booking.id);
  const cash = { kind: "payment", method: "cash", amountPaise: cashPaise - before.cashPaise } as const;
  await appendEntry(tx, { ...cash, bookingId: booking.id, driverId: booking.driverId, actorId, at });
  await balanceBooks(recorded);
}

function checkTimes({ booking, at }: BookingWork, { tripStartedAt, tripEndedAt }: Times): void {
  if (tripStartedAt !== null && tripStartedAt > at) throw invalidField("started", "That time has not come yet.");
  if (tripStartedAt !== null && tripStartedAt < booking.startsAt - DAY_MS)
    throw invalidField("started", "That is more than a day before the booking.");
  if (tripEndedAt === null) return;
  if (tripStartedAt === null) throw invalidField("started", "Enter the start too.");
  if (tripEndedAt < tripStartedAt) throw invalidField("ended", "A trip cannot end before it starts.");
  if (tripEndedAt > at) throw invalidField("ended", "That time has not come yet.");
}

export function correctTrip(
  deps: Deps,
  staff: Account,
  id: string,
  { started, ended, ...costs }: TripCorrection,
): Promise<void> {
  const instantOf = (typed: string | null): number | null =>
    typed ? indiaInstant(typed.slice(0, 10), typed.slice(11)) : null;
  const times = { tripStartedAt: instantOf(started), tripEndedAt: instantOf(ended) };

  return withBooking(deps, id, { actorId: staff.id }, (work) => {
    const { status, tripEndedAt, billClosedAt } = work.booking;
    if (status !== "confirmed" && status !== "completed")
      throw new Refusal("not_allowed_now", `This booking is marked ${STATUS_LABELS[status]}, so it has no trip.`);
    checkTimes(work, times);
    if (billClosedAt && tripEndedAt && !ended)
      throw invalidField("ended", "The bill is closed, so the trip needs an end.");
    if ((status === "confirmed" || tripEndedAt) && !ended && Object.values(costs).some(Boolean))
      throw invalidField("ended", "Costs are entered once the trip has ended.");
    return recordTrip(work, { ...times, ...costs });
  });
}
