import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Wish } from "@drivesaathi/shared/domain/allotment";
import { type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { ratePaise } from "@drivesaathi/shared/domain/price";
import { type Pricing, tripTypeOf } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { overLimit, refuseOverLimit } from "../billing/companies/credit-limit.ts";
import { agreementPhrase, recordRepricing } from "../billing/reprice.ts";
import {
  type BookingRow,
  countUpcoming,
  hasCompletedTrip,
  listUnpaidAttempts,
  requireBooking,
  updateContact,
} from "../bookings/booking-store.ts";
import type { Work } from "../firm/work.ts";
import { lockFreeDriver } from "../fleet/rota/find-drivers.ts";
import { noDriverFree } from "../fleet/rota/find-earliest-start.ts";
import { bookableSlot } from "../fleet/time/bookable-slot.ts";
import { type Customer, isStaff, type Staff } from "../platform/actor.ts";
import { refusal } from "../platform/refusal.ts";
import { whoseTrips, wishOf } from "./allotment/wish.ts";
import { applyFirstTransition } from "./apply-transition.ts";
import { checkQuotedTotal } from "./check-quoted-total.ts";
import { findEarlierBooking, fingerprintOf } from "./find-earlier-booking.ts";
import { type Contact, draftOf, noteCaller, pricingFor, type Request, takeOrder, typedIn } from "./take-order.ts";

function checkQuote(pricing: Pricing, request: Request, totalPaise: number): void {
  const rate = ratePaise(pricing, request.bookingType);
  const extras = `${pricing.nightChargePaise} ${pricing.dailyAllowancePaise}`;
  if ((request.quotedRatePaise ?? rate) !== rate || (request.quotedExtras ?? extras) !== extras)
    throw refusal("price_changed.rate", { totalPaise }).unlessAccepted({ quotedTotalPaise: totalPaise });
  checkQuotedTotal(request.quotedTotalPaise, totalPaise);
}

export async function checkUpcomingLimit({ tx, settings, at }: Work, accountId: string, adding = 1): Promise<void> {
  const upcoming = await countUpcoming(tx, accountId, at);
  if (upcoming + adding <= Math.min(settings.MAX_UPCOMING_BOOKINGS, settings.MAX_UPCOMING_BOOKINGS_NEW)) return;

  const isRegular = await hasCompletedTrip(tx, accountId);
  const limit = isRegular ? settings.MAX_UPCOMING_BOOKINGS : settings.MAX_UPCOMING_BOOKINGS_NEW;
  if (upcoming + adding <= limit) return;
  if (adding > 1 && upcoming < limit)
    throw refusal("booking_limit_reached.series", { limit, adding, room: limit - upcoming }).marking("until");
  throw refusal(isRegular ? "booking_limit_reached" : "booking_limit_reached.newcomer", { limit });
}

/** A customer who starts again, having left a payment unfinished, carries on with the booking that holds their time. */
async function findUnpaidAttempt(
  { tx }: Work,
  accountId: string,
  slot: Slot,
  request: Request,
): Promise<BookingRow | undefined> {
  const { driverId, city = "" } = request;
  for (const booking of await listUnpaidAttempts(tx, { ...slot, accountId })) {
    const isSame = driverId
      ? booking.driverId === driverId
      : booking.anyDriver &&
        booking.askedCity?.toLowerCase() === city.toLowerCase() &&
        booking.gearbox === (request.gearbox ?? null) &&
        booking.vehicleType === (request.vehicleType ?? null);
    if (isSame && tripTypeOf(booking) === tripTypeOf(request)) return booking;
  }
  return undefined;
}

async function allot({ tx, firm, at }: Work, wish: Wish, slot: Slot): Promise<DriverRecord> {
  const driver = await lockFreeDriver(tx, firm, wish, slot);
  if (!driver) throw await noDriverFree(tx, firm, wish, slot, at);
  return driver;
}

/**
 * Runs in its caller's transaction, so that several can be placed all or nothing. Staff are bound by no notice, limit or
 * prepayment. A `quiet` one sends no confirmation and no reminder. An import has looked for repeats itself, by the
 * `importDigest` of each row.
 */
export async function placeBooking(
  work: Work,
  actor: Customer | Staff,
  contact: Contact,
  request: Request,
  { quiet = false, importDigest }: { quiet?: boolean; importDigest?: string } = {},
): Promise<BookingRow> {
  const { tx, firm, at } = work;
  const fingerprint = importDigest
    ? { requestKey: null, requestDigest: importDigest }
    : fingerprintOf(actor.account.id, request);
  const earlier = !importDigest && (await findEarlierBooking(tx, fingerprint));
  if (earlier) return earlier;

  const byStaff = isStaff(actor);
  bookableSlot(request, at, byStaff ? 0 : firm.minNoticeMinutes);
  const order = await takeOrder(work, actor, contact, request, { lock: true });
  const { customer, company, named, city, prices } = order;
  const slot = slotOf(order.request);

  const paysAlone = !byStaff && !company;
  const mustPayFirst = paysAlone && firm.onlinePayment && firm.prepaymentRequired;
  const unpaid = mustPayFirst && (await findUnpaidAttempt(work, actor.account.id, slot, request));
  if (unpaid) {
    const { gearbox, vehicleType } = request;
    await updateContact(tx, unpaid, {
      ...typedIn(order.request),
      ...fingerprint,
      gearbox,
      vehicleType,
      anyDriver: named ? 0 : 1,
      language: contact.language,
    });
    await noteCaller(work, order, city, unpaid);
    return requireBooking(tx, actor, unpaid.id);
  }
  if (paysAlone) await checkUpcomingLimit(work, actor.account.id);

  const { phone, quotedDriverId, agreedPaise } = request;
  const whose = whoseTrips(paysAlone ? actor.account.id : null, phone);
  const wish = await wishOf(tx, { ...request, city }, customer, named ? undefined : whose);
  // Without a tariff the price that was shown is one driver's own.
  const preferredIds = quotedDriverId && !prices.tariff ? [quotedDriverId, ...wish.preferredIds] : wish.preferredIds;
  const driver = named ?? (await allot(work, { ...wish, preferredIds }, slot));
  const draft = {
    ...draftOf(work, order, driver, wish),
    ...fingerprint,
    ...(quiet && { remindAt: null, answerBy: null }),
  };
  if (agreedPaise === undefined) checkQuote(pricingFor(order, driver), request, draft.totalPaise);

  const howToPay = firm.onlinePayment ? "mail.pay_online" : "mail.pay_after";
  const placed = await applyFirstTransition(
    { ...work, actor, driver },
    mustPayFirst ? "holdForPayment" : "book",
    draft,
    {
      aboutMoney: phrase(company ? "mail.on_credit" : howToPay),
      // Only the customer hears, as the firm needs no notice of each row of its own file.
      ...(importDigest && { message: "readdressed" }),
      ...(quiet && { message: null }),
    },
  );
  refuseOverLimit(actor, await overLimit(work, company), request.overLimitPaise);
  if (agreedPaise !== undefined) await recordRepricing(placed, agreementPhrase(placed.booking, agreedPaise));
  await noteCaller(work, order, driver.city, wish);
  return placed.booking;
}
