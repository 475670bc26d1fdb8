import type { BillLine, Price } from "@drivesaathi/shared/domain/bill";
import { priceTrip, type TripRecord } from "@drivesaathi/shared/domain/bill";
import { isCalledOff } from "@drivesaathi/shared/domain/booking-status";
import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { cancellationRefundPaise } from "@drivesaathi/shared/domain/refund-policy";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import { type EarlierDriverRow, listEarlierDrivers } from "../../bookings/earlier-driver-store.ts";
import { wantedMoveOf } from "../../bookings/wanted-move.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { RefundRow } from "../razorpay/refund-store.ts";
import { listRefunds } from "../razorpay/refund-store.ts";
import type { EntryRow } from "./entry-store.ts";
import { listBookingEntries, totalOf } from "./entry-store.ts";

/** Razorpay takes no payment and makes no refund below this. */
export const SMALLEST_ONLINE_PAISE = 100;

/** Where one booking's money stands, worked out afresh from its entries. */
export interface Ledger {
  entries: EntryRow[];
  refunds: RefundRow[];
  earlierDrivers: EarlierDriverRow[];
  /** Before any discount. */
  price: Price;
  /** Whether the price has been charged, as against quoted. */
  final: boolean;
  discountPaise: number;
  totalPaise: number;
  paidPaise: number;
  refundingPaise: number;
  /** Paid, and not on its way back. */
  heldPaise: number;
  /** Nothing, on a trip on credit. */
  duePaise: number;
  /** The part of that which staff refunded in Razorpay's dashboard, and so is not asked of the customer. */
  uncreditedPaise: number;
  /** What the customer is asked to pay now. */
  payablePaise: number;
}

function tripRecordOf(booking: BookingRow, earlierDrivers: EarlierDriverRow[]): TripRecord {
  const { tripStartedAt, tripEndedAt } = booking;
  const driven =
    tripStartedAt === null || tripEndedAt === null ? null : { startsAt: tripStartedAt, endsAt: tripEndedAt };
  const hoursByClock = driven && booking.dutyByClock ? (driven.endsAt - driven.startsAt) / HOUR_MS : null;
  const ofAll = (cost: "tollsPaise" | "parkingPaise"): number =>
    earlierDrivers.reduce((sum, driver) => sum + driver[cost], booking[cost]);
  return {
    driven,
    earlyStartCharged: booking.earlyStartCharged === 1,
    dutyHours: booking.dutyHours ?? hoursByClock,
    tollsPaise: ofAll("tollsPaise"),
    parkingPaise: ofAll("parkingPaise"),
  };
}

function priceOf(booking: BookingRow, earlierDrivers: EarlierDriverRow[]): Price {
  const { status, keptPaise } = booking;
  if (!isCalledOff(booking))
    return priceTrip(booking, termsOf(booking), booking, booking, tripRecordOf(booking, earlierDrivers));
  const charge = phrase(status === "cancelled" ? "bill.cancelled" : "bill.no_show");
  const lines = keptPaise > 0 ? [{ phrase: charge, paise: keptPaise }] : [];
  return { lines, farePaise: 0, allowancePaise: 0, expensesPaise: 0, totalPaise: keptPaise };
}

export async function readLedger(db: Db, booking: BookingRow): Promise<Ledger> {
  const entries = await listBookingEntries(db, booking.id);
  const refunds = await listRefunds(db, booking.id);
  const earlierDrivers = await listEarlierDrivers(db, booking);
  const price = priceOf(booking, earlierDrivers);
  const discountPaise = totalOf(entries, "discount");
  const totalPaise = Math.max(0, price.totalPaise - discountPaise);
  const paidPaise = totalOf(entries, "payment") - totalOf(entries, "refund");
  const refundingPaise = refunds.reduce(
    (sum, refund) => sum + (refund.status === "waiting" ? refund.amountPaise : 0),
    0,
  );
  const heldPaise = paidPaise - refundingPaise;
  const duePaise = booking.companyId ? 0 : totalPaise - heldPaise;
  const uncreditedPaise = Math.max(0, Math.min(booking.uncreditedPaise, duePaise));
  const wanted = wantedMoveOf(booking);

  return {
    entries,
    refunds,
    earlierDrivers,
    price,
    final: isCalledOff(booking) ? booking.flag !== "no_address" : booking.billClosedAt !== null,
    discountPaise,
    totalPaise,
    paidPaise,
    refundingPaise,
    heldPaise,
    duePaise,
    uncreditedPaise,
    payablePaise: wanted ? wanted.totalPaise - heldPaise : duePaise - uncreditedPaise,
  };
}

/** What one driver has taken from the customer. */
export function cashTakenBy(driverId: number, { entries }: Ledger): number {
  return totalOf(
    entries.filter((entry) => entry.driverId === driverId),
    "payment",
  );
}

export function linesOf({ price, totalPaise }: Ledger): BillLine[] {
  return totalPaise < price.totalPaise
    ? [...price.lines, { phrase: phrase("bill.discount"), paise: totalPaise - price.totalPaise }]
    : price.lines;
}

export function refundIfCancelled(booking: BookingRow, { heldPaise }: Ledger, now: number): number {
  if (booking.status === "pending") return heldPaise;
  const { lateRefundPercent } = termsOf(booking);
  return cancellationRefundPaise(
    heldPaise,
    {
      startsAt: booking.startsAt,
      movedLate: booking.movedLate === 1,
      freeToCancel: booking.freeToCancel === 1,
      lateRefundPercent,
    },
    now,
  );
}
