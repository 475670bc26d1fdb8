import { randomUUID } from "node:crypto";
import type { BookingRequest } from "@drivesaathi/shared/api/schemas/booking";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { priceTrip, type Terms } from "@drivesaathi/shared/domain/bill";
import { ratePaise } from "@drivesaathi/shared/domain/price";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import {
  type BookingRow,
  countUpcoming,
  findUnpaidAttempt,
  hasCompletedTrip,
  requireBooking,
  updateContact,
} from "../bookings/booking-store.ts";
import { termsToCopy } from "../bookings/booking-terms.ts";
import type { Work } from "../firm/work.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import { bookableSlot } from "../fleet/time/bookable-slot.ts";
import { type Customer, isStaff, type Staff } from "../platform/actor.ts";
import { pick } from "../platform/pick.ts";
import { invalidField, refusal } from "../platform/refusal.ts";
import { refuseOtherCity } from "../platform/staff-cities.ts";
import { applyFirstTransition } from "./apply-transition.ts";
import { checkQuotedTotal } from "./check-quoted-total.ts";
import { findEarlierBooking, fingerprintOf } from "./find-earlier-booking.ts";

/** Whom a booking is for. */
type Contact = Pick<BookingRow, "accountId" | "contactName" | "contactEmail">;

function checkQuote(driver: Driver, terms: Terms, request: BookingRequest, totalPaise: number): void {
  const rate = ratePaise(driver, request.bookingType);
  const extras = `${terms.nightChargePaise} ${terms.dailyAllowancePaise}`;
  if ((request.quotedRatePaise ?? rate) !== rate || (request.quotedExtras ?? extras) !== extras)
    throw refusal("price_changed.rate", { totalPaise }).unlessAccepted({ quotedTotalPaise: totalPaise });
  checkQuotedTotal(request.quotedTotalPaise, totalPaise);
}

async function checkUpcomingLimit({ tx, settings, at }: Work, accountId: string): Promise<void> {
  const upcoming = await countUpcoming(tx, accountId, at);
  if (upcoming < Math.min(settings.MAX_UPCOMING_BOOKINGS, settings.MAX_UPCOMING_BOOKINGS_NEW)) return;

  const isRegular = await hasCompletedTrip(tx, accountId);
  const limit = isRegular ? settings.MAX_UPCOMING_BOOKINGS : settings.MAX_UPCOMING_BOOKINGS_NEW;
  if (upcoming >= limit)
    throw refusal(isRegular ? "booking_limit_reached" : "booking_limit_reached.newcomer", { limit });
}

/** Runs in its caller's transaction, so that several can be placed all or nothing. Staff are bound by no notice, limit or prepayment. */
export async function placeBooking(
  work: Work,
  actor: Customer | Staff,
  contact: Contact,
  request: BookingRequest,
): Promise<BookingRow> {
  const { tx, firm, at } = work;
  const fingerprint = fingerprintOf(actor.account.id, request);
  const earlier = await findEarlierBooking(tx, fingerprint);
  if (earlier) return earlier;

  const byStaff = isStaff(actor);
  if (!request.phone && (byStaff || firm.phoneRequired)) throw invalidField("phone", "field.required");
  const slot = bookableSlot(request, at, byStaff ? 0 : firm.minNoticeMinutes);
  const driver = await requireDriver(tx, request.driverId, { lock: true });
  if (byStaff) refuseOtherCity(actor, driver);
  const { totalPaise } = priceTrip(driver, firm, request, slot);
  checkQuote(driver, firm, request, totalPaise);

  const { date, startTime, quotedRatePaise, quotedExtras, quotedTotalPaise, phone, ...typed } = request;
  const trip = { ...typed, ...fingerprint, contactPhone: phone };
  const mustPayFirst = !byStaff && firm.onlinePayment && firm.prepaymentRequired;
  const unpaid =
    mustPayFirst && (await findUnpaidAttempt(tx, { ...slot, accountId: actor.account.id, driverId: driver.id }));
  if (unpaid) {
    await updateContact(tx, unpaid, trip);
    return requireBooking(tx, actor, unpaid.id);
  }
  if (!byStaff) await checkUpcomingLimit(work, actor.account.id);

  const price = {
    ...pick(driver, ["hourlyRatePaise", "dailyRatePaise", "sharePercent"]),
    termsJson: JSON.stringify(termsToCopy(firm)),
    totalPaise,
  };
  const draft = { id: randomUUID(), ...trip, ...slot, ...contact, ...price, createdAt: at, updatedAt: at };
  const aboutMoney = phrase(firm.onlinePayment ? "mail.pay_online" : "mail.pay_after");
  return (
    await applyFirstTransition({ ...work, actor, driver }, mustPayFirst ? "holdForPayment" : "book", draft, {
      aboutMoney,
    })
  ).booking;
}
