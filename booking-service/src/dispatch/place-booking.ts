import { randomUUID } from "node:crypto";
import type { BookingRequest } from "@drivesaathi/shared/api/schemas/booking";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Wish } from "@drivesaathi/shared/domain/allotment";
import { priceTrip, type Terms } from "@drivesaathi/shared/domain/bill";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { slotOf } from "@drivesaathi/shared/domain/hire";
import { ratePaise } from "@drivesaathi/shared/domain/price";
import type { Pricing } from "@drivesaathi/shared/domain/tariff";
import { ownPricing, tariffPricing, tripTypeOf, withPackage } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { agreementPhrase, recordRepricing } from "../billing/reprice.ts";
import {
  type BookingRow,
  countUpcoming,
  hasCompletedTrip,
  listUnpaidAttempts,
  requireBooking,
  updateContact,
} from "../bookings/booking-store.ts";
import { termsToCopy } from "../bookings/booking-terms.ts";
import type { Work } from "../firm/work.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import { lockFreeDriver } from "../fleet/rota/find-drivers.ts";
import { noDriverFree } from "../fleet/rota/find-earliest-start.ts";
import { bookableSlot } from "../fleet/time/bookable-slot.ts";
import { findCustomer } from "../people/customers/customer-store.ts";
import { noteCustomer, refuseBlockedNumber } from "../people/customers/note-customer.ts";
import { type Customer, isStaff, type Staff } from "../platform/actor.ts";
import { pick } from "../platform/pick.ts";
import { invalidField, refusal } from "../platform/refusal.ts";
import { refuseOtherCity } from "../platform/staff-cities.ts";
import { requireTariff } from "./allotment/require-tariff.ts";
import { refuseIfBarred, whoseTrips, wishOf } from "./allotment/wish.ts";
import { applyFirstTransition } from "./apply-transition.ts";
import { checkQuotedTotal } from "./check-quoted-total.ts";
import { findEarlierBooking, fingerprintOf } from "./find-earlier-booking.ts";

/** Whom a booking is for. */
type Contact = Pick<BookingRow, "accountId" | "contactName" | "contactEmail">;

/** Staff can also agree a price. */
type Request = BookingRequest & Pick<Terms, "agreedPaise">;

function checkQuote(pricing: Pricing, request: Request, totalPaise: number): void {
  const rate = ratePaise(pricing, request.bookingType);
  const extras = `${pricing.nightChargePaise} ${pricing.dailyAllowancePaise}`;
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

  const { date, startTime, driverId, city: askedCity = "", phone, agreedPaise, ...rest } = request;
  const { quotedRatePaise, quotedExtras, quotedTotalPaise, quotedDriverId, ...typed } = rest;
  const byStaff = isStaff(actor);
  if (!phone && (byStaff || firm.phoneRequired)) throw invalidField("phone", "field.required");
  const customer = await findCustomer(tx, phone ?? actor.account.phone);
  refuseBlockedNumber(actor, customer);
  const { provedPhone } = actor.account;
  if (provedPhone && provedPhone !== phone) refuseBlockedNumber(actor, await findCustomer(tx, provedPhone));
  bookableSlot(request, at, byStaff ? 0 : firm.minNoticeMinutes);

  const named = driverId ? await requireDriver(tx, driverId, { lock: true }) : undefined;
  const city = named?.city ?? askedCity;
  const anyDriver: BookingRow["anyDriver"] = named ? 0 : 1;
  if (byStaff) refuseOtherCity(actor, { city });
  if (named) refuseIfBarred(actor, customer, named);
  const tariff = await requireTariff(tx, city, request);
  const hire = withPackage(request, tariff);
  const slot = slotOf(hire);
  const trip = { ...typed, ...fingerprint, duration: hire.duration, contactPhone: phone };
  const noteCaller = (car: Pick<Wish, "city" | "gearbox" | "vehicleType">): Promise<void> | null =>
    phone
      ? noteCustomer(tx, actor, customer, {
          ...car,
          phone,
          name: contact.contactName,
          email: contact.contactEmail,
          createdAt: at,
        })
      : null;

  const mustPayFirst = !byStaff && firm.onlinePayment && firm.prepaymentRequired;
  const unpaid = mustPayFirst && (await findUnpaidAttempt(work, actor.account.id, slot, request));
  if (unpaid) {
    await updateContact(tx, unpaid, { ...trip, anyDriver });
    await noteCaller({ city, gearbox: unpaid.gearbox, vehicleType: unpaid.vehicleType });
    return requireBooking(tx, actor, unpaid.id);
  }
  if (!byStaff) await checkUpcomingLimit(work, actor.account.id);

  const whose = whoseTrips(byStaff ? null : actor.account.id, phone);
  const wish = await wishOf(tx, { ...typed, city }, customer, named ? undefined : whose);
  // Without a tariff the price that was shown is one driver's own.
  const preferredIds = quotedDriverId && !tariff ? [quotedDriverId, ...wish.preferredIds] : wish.preferredIds;
  const driver = named ?? (await allot(work, { ...wish, preferredIds }, slot));
  const pricing = { ...(tariff ? tariffPricing(firm, tariff) : ownPricing(firm, driver)), agreedPaise };
  const { totalPaise } = priceTrip(pricing, pricing, hire, slot);
  if (agreedPaise === undefined) checkQuote(pricing, request, totalPaise);

  const car = pick(wish, ["gearbox", "vehicleType"]);
  const draft = {
    ...{ id: randomUUID(), ...trip, ...slot, ...contact, ...car, createdAt: at, updatedAt: at },
    ...{ driverId: driver.id, sharePercent: driver.sharePercent, anyDriver, askedCity: named ? null : driver.city },
    ...{
      ...pick(pricing, ["hourlyRatePaise", "dailyRatePaise"]),
      termsJson: JSON.stringify(termsToCopy(firm, pricing)),
      totalPaise,
    },
    ...((tariff || !named) && { tripType: tripTypeOf(request) }),
    ...(quiet && { remindAt: null, answerBy: null }),
  };
  const aboutMoney = phrase(firm.onlinePayment ? "mail.pay_online" : "mail.pay_after");
  const placed = await applyFirstTransition(
    { ...work, actor, driver },
    mustPayFirst ? "holdForPayment" : "book",
    draft,
    {
      aboutMoney,
      // Only the customer hears, as the firm needs no notice of each row of its own file.
      ...(importDigest && { message: "readdressed" }),
      ...(quiet && { message: null }),
    },
  );
  if (agreedPaise !== undefined) await recordRepricing(placed, agreementPhrase(placed.booking, agreedPaise));
  await noteCaller({ ...car, city: driver.city });
  return placed.booking;
}
