import { randomUUID } from "node:crypto";
import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Booking, BookingRequest, CallerBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { REQUIRED } from "@drivesaathi/shared/api/schemas/fields";
import type { Terms } from "@drivesaathi/shared/domain/bill";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { ratePaise } from "@drivesaathi/shared/domain/price";
import { PAYMENT_HOLD_MINUTES } from "@drivesaathi/shared/domain/refund-policy";
import {
  countUpcoming,
  findUnpaidAttempt,
  hasCompletedTrip,
  insertBooking,
  requireBooking,
  toBooking,
  updateContact,
} from "../bookings/booking-store.ts";
import { termsToCopy } from "../bookings/booking-terms.ts";
import { recordEvent } from "../bookings/history-store.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import { bookableSlot } from "../fleet/time/bookable-slot.ts";
import { holdTrip } from "../fleet/time/hold-trip.ts";
import { confirmationLetters } from "../messages/booking-messages.ts";
import { readLetterhead } from "../messages/letterhead.ts";
import { queueMail } from "../messages/outbox-store.ts";
import { lockAccount } from "../people/account-store.ts";
import { findProvedOwner } from "../people/find-proved-owner.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { pick } from "../platform/pick.ts";
import { invalidField, Refusal } from "../platform/refusal.ts";
import type { ServiceSettings } from "../platform/settings.ts";
import { checkQuotedTotal } from "./check-quoted-total.ts";
import { findEarlierBooking, fingerprintOf } from "./find-earlier-booking.ts";
import { reminderTime } from "./reminder-time.ts";

/** A customer's own booking or, when the request names a contact, one that staff take for a caller. */
export function createBooking(
  { db, now, settings }: Deps,
  sender: Account,
  request: BookingRequest | CallerBooking,
): Promise<Booking> {
  const forCaller = "contactName" in request;
  const fingerprint = fingerprintOf(sender.id, request);
  return db.transaction().execute(async (tx) => {
    await lockAccount(tx, sender.id);
    const earlier = await findEarlierBooking(tx, fingerprint);
    if (earlier) return toBooking(earlier);

    const at = now();
    const letterhead = await readLetterhead(tx, settings);
    const { firm } = letterhead;
    if (!request.phone && (forCaller || firm.phoneRequired)) throw invalidField("phone", REQUIRED);
    const slot = bookableSlot(request, at, forCaller ? 0 : firm.minNoticeMinutes);
    const driver = await requireDriver(tx, request.driverId, { lock: true });
    const { totalPaise } = priceTrip(driver, firm, request, slot);
    checkQuote(driver, firm, request, totalPaise);
    checkQuotedTotal(request.quotedTotalPaise, totalPaise);

    const { date, startTime, quotedRatePaise, quotedExtras, quotedTotalPaise, phone, ...trip } = request;
    const mustPayFirst = !forCaller && firm.onlinePayment && firm.prepaymentRequired;
    const unpaid =
      mustPayFirst && (await findUnpaidAttempt(tx, { ...slot, accountId: sender.id, driverId: driver.id }));
    if (unpaid) {
      await updateContact(tx, unpaid, { ...trip, ...fingerprint, contactPhone: phone });
      return toBooking(await requireBooking(tx, {}, unpaid.id));
    }
    if (!forCaller) await checkUpcomingLimit(tx, settings, sender.id, at);

    const stored = await insertBooking(tx, {
      ...trip,
      ...slot,
      ...fingerprint,
      ...(forCaller
        ? {
            ...pick(request, ["contactName", "contactEmail"]),
            accountId: await findProvedOwner(tx, request.contactEmail),
          }
        : { accountId: sender.id, contactName: sender.fullName, contactEmail: sender.email }),
      ...(mustPayFirst
        ? { status: "pending", payBy: at + PAYMENT_HOLD_MINUTES * MINUTE_MS }
        : { status: "confirmed", jobNews: "new", remindAt: reminderTime(slot.startsAt, at) }),
      id: randomUUID(),
      contactPhone: phone,
      hourlyRatePaise: driver.hourlyRatePaise,
      dailyRatePaise: driver.dailyRatePaise,
      sharePercent: driver.sharePercent,
      termsJson: JSON.stringify(termsToCopy(firm)),
      totalPaise,
      createdAt: at,
      updatedAt: at,
    });
    const booking = { ...stored, driverName: driver.name, driverPhotoUrl: driver.photoUrl };
    await holdTrip(tx, firm, driver, slot, booking.id, forCaller ? "staff" : "customer");
    await recordEvent(tx, { bookingId: booking.id, kind: mustPayFirst ? "held" : "confirmed", actorId: sender.id, at });
    const howToPay = firm.onlinePayment
      ? "You can pay online, or pay the driver after the trip."
      : "You pay after the trip.";
    if (!mustPayFirst) await queueMail(tx, confirmationLetters(letterhead, booking, howToPay), at);
    return toBooking(booking);
  });
}

function checkQuote(driver: Driver, terms: Terms, request: BookingRequest, totalPaise: number): void {
  const [rate, extras] = [
    ratePaise(driver, request.bookingType),
    `${terms.nightChargePaise} ${terms.dailyAllowancePaise}`,
  ];
  if ((request.quotedRatePaise ?? rate) === rate && (request.quotedExtras ?? extras) === extras) return;
  throw new Refusal(
    "price_changed",
    `The rate has changed, and the total is now ${formatRupees(totalPaise)}. Confirm again to accept it.`,
    undefined,
    { quotedTotalPaise: totalPaise },
  );
}

async function checkUpcomingLimit(tx: Db, settings: ServiceSettings, accountId: string, now: number): Promise<void> {
  const upcoming = await countUpcoming(tx, accountId, now);
  if (upcoming < Math.min(settings.MAX_UPCOMING_BOOKINGS, settings.MAX_UPCOMING_BOOKINGS_NEW)) return;
  const isRegular = await hasCompletedTrip(tx, accountId);
  const limit = isRegular ? settings.MAX_UPCOMING_BOOKINGS : settings.MAX_UPCOMING_BOOKINGS_NEW;
  if (upcoming < limit) return;
  const rule = `You can hold up to ${limit} upcoming bookings${isRegular ? "" : " until your first completed trip"}.`;
  throw new Refusal("booking_limit_reached", `${rule} Cancel one, or contact us to book more.`);
}
