import type { Role } from "@drivesaathi/shared/api/schemas/account";
import type { Booking, Move } from "@drivesaathi/shared/api/schemas/booking";
import { fieldErrorsOf } from "@drivesaathi/shared/api/schemas/fields";
import { type SlotRequest, slotRequestSchema } from "@drivesaathi/shared/api/schemas/hire";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { describeSlot, type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { isLate } from "@drivesaathi/shared/domain/refund-policy";
import { balanceLedger } from "../billing/ledger/balance-ledger.ts";
import { readLedger, SMALLEST_ONLINE_PAISE } from "../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../bookings/booking-store.ts";
import { termsOf } from "../bookings/booking-terms.ts";
import type { WantedMove } from "../bookings/wanted-move.ts";
import { amend, type BookingWork, noteEvent, withBooking } from "../bookings/with-booking.ts";
import { bookableSlot } from "../fleet/time/bookable-slot.ts";
import { releaseTrip } from "../fleet/time/hold-time-off.ts";
import { holdTrip, stillToDrive } from "../fleet/time/hold-trip.ts";
import { lettersToCustomer } from "../messages/booking-messages.ts";
import { queueMail } from "../messages/outbox-store.ts";
import { inSavepoint } from "../platform/database/savepoint.ts";
import type { Deps } from "../platform/deps.ts";
import { invalidField, Refusal } from "../platform/refusal.ts";
import { type Actor, applyChange, type Change, changeBooking, reachOf } from "./apply-transition.ts";
import { checkQuotedTotal } from "./check-quoted-total.ts";
import { reminderTime } from "./reminder-time.ts";

function timeOf({ bookingType, duration }: BookingRow, move: Move): SlotRequest {
  const parsed = slotRequestSchema.safeParse({ ...move, bookingType, duration: move.duration ?? duration });
  if (parsed.success) return parsed.data;
  throw invalidField("duration", fieldErrorsOf(parsed.error).duration ?? "Choose a duration from the list.");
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

class PaymentFirst extends Refusal {
  readonly wanted: WantedMove;

  constructor(wanted: WantedMove, differencePaise: number) {
    super("payment_required", `It is moved once you have paid the difference of ${formatRupees(differencePaise)}.`);
    this.wanted = wanted;
  }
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

/** The booking keeps its rates. If the new time is refused, the transaction leaves the old one held. */
function moving(
  by: Role,
  { openedVersion, quotedTotalPaise, refundPaise, ...move }: Move,
  forCustomer: boolean,
): Change {
  const places = { pickupLocation: move.pickupLocation, dropoffLocation: move.dropoffLocation };
  return {
    action: "move",
    openedVersion,
    refundPaise,
    isDone: (booking) => keepsTime(booking, move) && keepsPlaces(booking, move),
    async apply(work) {
      const { tx, booking, driver, at } = work;
      const { firm } = work.letterhead;
      const jobNews = booking.jobNews ?? "moved";
      if (keepsTime(booking, move))
        return { changes: { ...places, jobNews }, event: "moved", note: "New pickup or dropoff", news: "move" };

      const time = timeOf(booking, move);
      // A trip that keeps its start, as when staff extend one under way, needs no notice.
      const keepsStart = slotOf(time).startsAt === booking.startsAt;
      if (!keepsStart && booking.tripStartedAt !== null)
        throw invalidField("startTime", "This trip has started, so only its length and places can change.");
      const trip = keepsStart ? slotOf(time) : bookableSlot(time, at, by === "staff" ? 0 : firm.minNoticeMinutes);
      await releaseTrip(tx, booking.id);
      await holdTrip(tx, firm, driver, stillToDrive(trip, at), booking.id, by);

      const { totalPaise } = priceTrip(booking, termsOf(booking), time, trip);
      checkQuotedTotal(quotedTotalPaise, totalPaise);
      if (by === "customer" && firm.onlinePayment && firm.prepaymentRequired && totalPaise > booking.totalPaise) {
        const { heldPaise } = await readLedger(tx, booking);
        // With nothing paid, it is a booking that was let off prepayment.
        if (heldPaise > 0 && totalPaise - heldPaise >= SMALLEST_ONLINE_PAISE)
          throw new PaymentFirst({ ...trip, move, totalPaise }, totalPaise - heldPaise);
      }

      const changes = {
        ...places,
        ...trip,
        ...refundTerms(work, trip, forCustomer),
        duration: time.duration,
        totalPaise,
        jobNews,
        flag: null,
        remindAt: reminderTime(trip.startsAt, at),
      };
      return { changes, event: "moved", note: `Was ${describeSlot(booking)}`, news: "move" };
    },
  };
}

export async function moveBooking(
  deps: Deps,
  actor: Actor,
  id: string,
  { atCustomersRequest, ...move }: Move & { atCustomersRequest?: boolean },
): Promise<Booking> {
  try {
    return await changeBooking(deps, actor, id, moving(actor.as, move, atCustomersRequest ?? actor.as === "customer"));
  } catch (error) {
    if (error instanceof PaymentFirst) await setWantedMove(deps, actor, id, error.wanted);
    throw error;
  }
}

/** Null gives up the move, and with it the link that asks for its payment. */
export function setWantedMove(deps: Deps, actor: Actor, id: string, wanted: WantedMove | null): Promise<void> {
  return withBooking(deps, id, reachOf(actor), async (work) =>
    balanceLedger(await amend(work, { wantedMoveJson: wanted && JSON.stringify(wanted) })),
  );
}

/** Makes the move that a payment was for. If its time has gone meanwhile, the customer is told, and refunded. */
export async function makePaidMove(work: BookingWork, { move }: WantedMove): Promise<BookingWork> {
  const { tx, booking, letterhead, at } = work;
  try {
    const asCustomer = { ...work, actorId: booking.accountId };
    await inSavepoint(tx, () => applyChange(asCustomer, "customer", moving("customer", move, true)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await noteEvent(work, "not_moved", error.message);
    await queueMail(tx, lettersToCustomer(letterhead, "not-moved", booking), at);
  }
  return amend(work, { wantedMoveJson: null });
}
