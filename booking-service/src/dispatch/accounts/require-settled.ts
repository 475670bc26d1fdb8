import { OPEN_STATUSES, shortId } from "@drivesaathi/shared/domain/booking-status";
import { balanceOf, requireInvoice } from "../../billing/companies/invoice-store.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import type { BookingQuery, BookingRow } from "../../bookings/booking-store.ts";
import { requireCompany } from "../../people/companies/company-store.ts";
import type { Actor } from "../../platform/actor.ts";
import { isStaff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";

const BY_DUES = { due: "due", owed: "refunding", refunding: "refunding", to_credit: "to_credit" } as const;

type Unsettled = (typeof BY_DUES)[keyof typeof BY_DUES] | "bill_open" | "not_billed" | "under_way";

/** Why we still need to know whose booking this is, leaving aside money paid in advance. */
function whyUnsettled(booking: BookingRow, now: number): Unsettled | null {
  const { status, duesStatus, flag } = booking;
  if (duesStatus) return BY_DUES[duesStatus];
  // The only flags of a finished trip are about its bill.
  if (!OPEN_STATUSES.includes(status))
    return flag !== null || (status === "completed" && booking.billClosedAt === null) ? "bill_open" : null;
  if (status !== "confirmed") return null;
  if (booking.endsAt <= now) return "not_billed";
  return (booking.tripStartedAt ?? booking.startsAt) <= now ? "under_way" : null;
}

/** An invoice names each passenger. Once it does, only a regular still owes anything in person. */
async function whyOnCredit(
  db: Db,
  { companyId, invoiceId, status, totalPaise }: BookingRow,
): Promise<Unsettled | null> {
  if (!companyId) return null;
  if (!invoiceId) return status === "completed" && totalPaise > 0 ? "bill_open" : null;
  if ((await requireCompany(db, companyId)).kind !== "regular") return null;
  const balancePaise = balanceOf(await requireInvoice(db, companyId, invoiceId));
  if (balancePaise === 0) return null;
  return balancePaise > 0 ? "due" : "refunding";
}

/** Refuses while any booking is unsettled, in words for whoever asked. Otherwise returns the trips that are still to come. */
export async function requireSettled(db: Db, actor: Actor, bookings: BookingQuery, now: number): Promise<BookingRow[]> {
  const coming: BookingRow[] = [];
  for (const booking of await bookings.execute()) {
    const isOpen = OPEN_STATUSES.includes(booking.status);
    const heldPaise = isOpen ? (await readLedger(db, booking)).heldPaise : 0;
    const why = whyUnsettled(booking, now) ?? (await whyOnCredit(db, booking)) ?? (heldPaise > 0 ? "paid" : null);
    const trip = { startsOn: booking.startsAt, reference: shortId(booking.id) };
    if (why && isStaff(actor)) throw refusal("not_allowed_now.customer_unsettled", { ...trip, why });
    if (why === "paid") throw refusal("not_allowed_now.trip_paid", { ...trip, heldPaise });
    if (why) throw refusal(`not_allowed_now.trip_${why}`, trip);
    if (isOpen) coming.push(booking);
  }
  return coming;
}
