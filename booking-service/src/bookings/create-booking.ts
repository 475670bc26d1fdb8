import { randomUUID } from "node:crypto";
import type { Terms } from "@drivesaathi/shared/bill";
import { priceTrip } from "@drivesaathi/shared/bill";
import { MINUTE_MS } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import { ratePaise } from "@drivesaathi/shared/price";
import { PAYMENT_HOLD_MINUTES } from "@drivesaathi/shared/refund-policy";
import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Booking, BookingRequest, CallerBooking } from "@drivesaathi/shared/schemas/booking";
import type { Driver } from "@drivesaathi/shared/schemas/driver";
import { REQUIRED } from "@drivesaathi/shared/schemas/fields";
import { lockAccount } from "../accounts/account-store.ts";
import type { Db } from "../database/tables.ts";
import type { Deps } from "../deps.ts";
import { requireDriver } from "../drivers/driver-store.ts";
import { bookableSlot } from "../holds/bookable-slot.ts";
import { holdTrip } from "../holds/hold-trip.ts";
import { readLetterhead } from "../mail/letterhead.ts";
import { queueMail } from "../mail/outbox-store.ts";
import { pick } from "../pick.ts";
import { invalidField, Refusal } from "../refusal.ts";
import type { ServiceSettings } from "../settings.ts";
import { confirmationLetters } from "./booking-mail.ts";
import {
  countUpcoming,
  findUnpaidAttempt,
  hasCompletedTrip,
  insertBooking,
  requireBooking,
  toBooking,
  updateContact,
} from "./booking-store.ts";
import { termsToCopy } from "./booking-terms.ts";
import { checkQuotedTotal } from "./check-quoted-total.ts";
import { findEarlierBooking, fingerprintOf } from "./find-earlier-booking.ts";
import { findProvedOwner } from "./find-proved-owner.ts";
import { recordEvent } from "./history-store.ts";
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
