import type { Booking, Move } from "@drivesaathi/shared/api/schemas/booking";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import { fieldReasonsOf } from "@drivesaathi/shared/api/schemas/fields";
import { type SlotRequest, slotRequestSchema } from "@drivesaathi/shared/api/schemas/hire";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { isAllowed } from "@drivesaathi/shared/domain/lifecycle";
import { isLate } from "@drivesaathi/shared/domain/refund-policy";
import { withPackage } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { balanceLedger } from "../billing/ledger/balance-ledger.ts";
import { readLedger, SMALLEST_ONLINE_PAISE } from "../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../bookings/booking-store.ts";
import { requireBooking, toBooking } from "../bookings/booking-store.ts";
import { termsOf } from "../bookings/booking-terms.ts";
import { recordEvent } from "../bookings/history-store.ts";
import type { WantedMove } from "../bookings/wanted-move.ts";
import { amend, type BookingWork, reread, withBooking } from "../bookings/with-booking.ts";
import { bookableSlot } from "../fleet/time/bookable-slot.ts";
import { notify } from "../messages/notify.ts";
import { findAccount } from "../people/account-store.ts";
import type { Actor, Guest } from "../platform/actor.ts";
import { type Customer, isCustomerOrGuest, isStaff, type Staff } from "../platform/actor.ts";
import { attempt, rehearse } from "../platform/database/savepoint.ts";
import type { Deps } from "../platform/deps.ts";
import { pick } from "../platform/pick.ts";
import { invalidField, Refusal, refusal } from "../platform/refusal.ts";
import { isDriverTaken, jobFor, tellOfNewDriver, withAnotherDriver } from "./allotment/allot-again.ts";
import { applyTransition, refuseUnlessAllowed } from "./apply-transition.ts";
import { checkQuotedTotal } from "./check-quoted-total.ts";
import { guestOf } from "./trips/guest-link.ts";

function timeOf(booking: BookingRow, move: Move): SlotRequest {
  const { bookingType, duration } = booking;
  const parsed = slotRequestSchema.safeParse({ ...move, bookingType, duration: move.duration ?? duration });
  if (parsed.success) return withPackage(parsed.data, termsOf(booking).tariff);
  throw new Refusal("invalid_input", fieldReasonsOf(parsed.error).duration ?? phrase("invalid_input")).marking(
    "duration",
  );
}

function keepsTime(booking: BookingRow, move: Move): boolean {
  const { startsAt, endsAt } = slotOf(timeOf(booking, move));
  return startsAt === booking.startsAt && endsAt === booking.endsAt;
}

function keepsPlaces(
  booking: BookingRow,
  { pickupLocation = booking.pickupLocation, dropoffLocation = booking.dropoffLocation }: Move,
): boolean {
  return pickupLocation === booking.pickupLocation && dropoffLocation === booking.dropoffLocation;
}

/** A customer cannot move a trip to get round the late charge, and never pays it for a move that the firm made. */
function refundTerms(
  { booking, at }: BookingWork,
  trip: Slot,
  forCustomer: boolean,
): Partial<Pick<BookingRow, "movedLate" | "freeToCancel">> {
  if (forCustomer) {
    const isCharged = !booking.freeToCancel && isLate(booking.startsAt, at);
    return { movedLate: isCharged ? 1 : booking.movedLate, freeToCancel: 0 };
  }
  return trip.startsAt === booking.startsAt ? {} : { movedLate: 0, freeToCancel: isLate(trip.startsAt, at) ? 1 : 0 };
}

type MoveRequest = Move & { atCustomersRequest?: boolean };

/** The booking keeps its rates. If the new time is refused, the transaction leaves the old one held. */
async function applyMove(work: BookingWork, move: MoveRequest, nextDriver?: DriverRecord): Promise<BookingWork> {
  const { actor, booking, firm, at } = work;
  const { pickupLocation, dropoffLocation } = move;
  if (dropoffLocation === "" && (booking.tripType ?? "one_way") === "one_way")
    throw invalidField("dropoffLocation", "field.required");
  const time = timeOf(booking, move);
  if (!isStaff(actor) && termsOf(booking).agreedPaise !== undefined) {
    if (time.duration !== booking.duration) throw invalidField("duration", "field.agreed_trip");
    if (!keepsPlaces(booking, { ...move, dropoffLocation: undefined }))
      throw invalidField("pickupLocation", "field.agreed_trip");
    if (!keepsPlaces(booking, move)) throw invalidField("dropoffLocation", "field.agreed_trip");
  }
  const places = { pickupLocation, dropoffLocation, jobNews: booking.jobNews ?? "moved" };
  if (keepsTime(booking, move))
    return applyTransition(work, "move", { changes: places, detail: phrase("history.new_places") });

  // A trip that keeps its start, as when staff extend one under way, needs no notice.
  const keepsStart = slotOf(time).startsAt === booking.startsAt;
  if (!keepsStart && booking.tripStartedAt !== null) throw invalidField("startTime", "field.start_fixed");
  const trip = keepsStart ? slotOf(time) : bookableSlot(time, at, isStaff(actor) ? 0 : firm.minNoticeMinutes);
  const { totalPaise } = priceTrip(booking, termsOf(booking), time, trip);
  checkQuotedTotal(move.quotedTotalPaise, totalPaise);

  const terms = refundTerms(work, trip, isCustomerOrGuest(actor) || move.atCustomersRequest === true);
  return applyTransition(work, "move", {
    changes: {
      ...places,
      ...trip,
      ...terms,
      duration: time.duration,
      totalPaise,
      ...(nextDriver && jobFor(booking, nextDriver)),
    },
    detail: phrase("history.was", { bookedSlot: pick(booking, ["startsAt", "endsAt"]) }),
  });
}

/** Where the firm wants prepayment, a customer's dearer move waits for the difference. Returns that, if this one has to. */
async function waitForPayment(work: BookingWork, move: Move, nextDriver?: DriverRecord): Promise<number | undefined> {
  const { tx, actor, booking, firm } = work;
  if (isStaff(actor) || !firm.onlinePayment || !firm.prepaymentRequired || keepsTime(booking, move)) return undefined;
  const time = timeOf(booking, move);
  const { totalPaise } = priceTrip(booking, termsOf(booking), time, slotOf(time));
  const { heldPaise } = await readLedger(tx, booking);
  // With nothing paid, it is a booking that was let off prepayment.
  if (totalPaise <= booking.totalPaise || heldPaise <= 0 || totalPaise - heldPaise < SMALLEST_ONLINE_PAISE)
    return undefined;

  // Nobody's time is held while the money is awaited, and the payment is taken under this driver's lock alone.
  if (nextDriver) throw refusal("not_allowed_now.dearer_move");
  await rehearse(tx, () => applyMove(work, move));
  const { openedVersion, quotedTotalPaise, refundPaise, ...details } = move;
  await saveWantedMove(work, { ...slotOf(time), move: details, totalPaise, byGuest: actor.role === "guest" });
  return totalPaise - heldPaise;
}

/** Balancing withdraws any link that asks for another amount. */
async function saveWantedMove(work: BookingWork, wanted: WantedMove | null): Promise<void> {
  await balanceLedger(await amend(work, { wantedMoveJson: wanted && JSON.stringify(wanted) }));
}

async function moveWith(work: BookingWork, move: MoveRequest, nextDriver?: DriverRecord): Promise<Booking | Refusal> {
  if (keepsTime(work.booking, move) && keepsPlaces(work.booking, move)) return toBooking(work.booking);
  refuseUnlessAllowed(work, "move", move.openedVersion);
  const differencePaise = await waitForPayment(work, move, nextDriver);
  // Returned, as throwing it here would also undo the saving of the wanted move.
  if (differencePaise) return refusal("payment_required", { differencePaise });
  const moved = await applyMove(work, move, nextDriver);
  if (nextDriver) {
    const detail = phrase("history.reallotted", { before: work.driver.name, after: nextDriver.name });
    await recordEvent(moved, "driver_replaced", detail);
    await tellOfNewDriver(moved, work.booking);
  }
  return toBooking(moved.booking);
}

/** A driver who knows of the job has to be told that it has gone, which only staff can do. */
function mayChangeDriver(actor: Actor, booking: BookingRow, now: number): boolean {
  return (
    booking.anyDriver === 1 &&
    isAllowed("system", "allotAgain", booking, now) &&
    (isStaff(actor) || booking.jobNews === "new")
  );
}

/** A booking for any driver goes to another, if its own is not free at the new time. */
export async function moveBooking(
  deps: Deps,
  actor: Customer | Guest | Staff,
  id: string,
  move: MoveRequest,
): Promise<Booking> {
  const target = { actor, id, refundPaise: move.refundPaise };
  const outcome = await withBooking(deps, target, (work) => moveWith(work, move)).catch(async (error: unknown) => {
    const booking = isDriverTaken(error) && (await requireBooking(deps.db, actor, id));
    const moved =
      booking &&
      mayChangeDriver(actor, booking, deps.now()) &&
      (await withAnotherDriver(deps, { ...target, booking, trip: slotOf(timeOf(booking, move)) }, (work, next) =>
        moveWith(work, move, next),
      ));
    if (!moved) throw error;
    return moved;
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}

export function giveUpMove(deps: Deps, actor: Customer | Guest, id: string): Promise<void> {
  return withBooking(deps, { actor, id }, (work) => saveWantedMove(work, null));
}

async function askerOf({ tx, booking }: BookingWork, { byGuest }: WantedMove): Promise<Customer | Guest | undefined> {
  if (byGuest) return guestOf(tx, booking);
  const account = booking.accountId ? await findAccount(tx, booking.accountId) : undefined;
  return account && { role: "customer", account };
}

/** Makes the move that a payment was for. If its time has gone meanwhile, the customer is told, and refunded. */
export async function makePaidMove(work: BookingWork, wanted: WantedMove): Promise<BookingWork> {
  const { tx, booking } = work;
  const actor = await askerOf(work, wanted);
  const outcome = actor
    ? await attempt(tx, () => applyMove({ ...work, actor }, wanted.move))
    : refusal("not_found.account");
  if (!(outcome instanceof Refusal)) return reread(work);
  await recordEvent(work, "not_moved", outcome.reason);
  await notify(work, "notMoved", { booking });
  return amend(work, { wantedMoveJson: null });
}
