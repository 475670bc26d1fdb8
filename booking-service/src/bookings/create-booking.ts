import { randomUUID } from "node:crypto";
import { formatRupees } from "@drivesaathi/shared/money";
import { ratePaise, totalPaise } from "@drivesaathi/shared/price";
import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Booking, BookingRequest, CallerBooking } from "@drivesaathi/shared/schemas/booking";
import type { Driver } from "@drivesaathi/shared/schemas/driver";
import { REQUIRED } from "@drivesaathi/shared/schemas/fields";
import { findAccountByEmail, lockAccount } from "../accounts/account-store.ts";
import type { Db } from "../database/tables.ts";
import type { Deps } from "../deps.ts";
import { requireDriver } from "../drivers/driver-store.ts";
import { bookableSlot } from "../holds/bookable-slot.ts";
import { holdTrip } from "../holds/hold-trip.ts";
import { readLetterhead } from "../mail/letterhead.ts";
import { queueMail } from "../mail/outbox-store.ts";
import { invalidField, Refusal } from "../refusal.ts";
import type { ServiceSettings } from "../settings.ts";
import { lettersToCustomer, noticeToFirm } from "./booking-mail.ts";
import { countUpcoming, hasCompletedTrip, insertBooking, toBooking } from "./booking-store.ts";
import { findEarlierBooking, fingerprintOf } from "./find-earlier-booking.ts";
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
    checkQuote(driver, request);
    if (!forCaller) await checkUpcomingLimit(tx, settings, sender.id, at);

    const { date, startTime, quotedRatePaise, phone, ...trip } = request;
    const stored = await insertBooking(tx, {
      ...trip,
      ...slot,
      ...fingerprint,
      ...(forCaller
        ? await callerContact(tx, request)
        : { accountId: sender.id, contactName: sender.fullName, contactEmail: sender.email }),
      id: randomUUID(),
      status: "confirmed",
      contactPhone: phone,
      hourlyRatePaise: driver.hourlyRatePaise,
      dailyRatePaise: driver.dailyRatePaise,
      totalPaise: totalPaise(driver, request),
      remindAt: reminderTime(slot.startsAt, at),
      createdAt: at,
      updatedAt: at,
    });
    const booking = { ...stored, driverName: driver.name, driverPhotoUrl: driver.photoUrl };
    await holdTrip(tx, firm, driver, slot, booking.id, forCaller ? "staff" : "customer");
    await recordEvent(tx, { bookingId: booking.id, kind: "confirmed", actorId: sender.id, at });
    await queueMail(
      tx,
      [...lettersToCustomer(letterhead, "confirmation", booking), noticeToFirm(letterhead, booking)],
      at,
    );
    return toBooking(booking);
  });
}

/** Anyone can register with any address, so only a verified one is given the booking. */
async function callerContact(
  tx: Db,
  { contactName, contactEmail }: CallerBooking,
): Promise<{ accountId: string | null; contactName: string; contactEmail: string | null }> {
  const account = contactEmail ? await findAccountByEmail(tx, contactEmail) : undefined;
  return { accountId: account?.emailVerified ? account.id : null, contactName, contactEmail };
}

function checkQuote(driver: Driver, request: BookingRequest): void {
  if (request.quotedRatePaise === undefined || request.quotedRatePaise === ratePaise(driver, request.bookingType))
    return;
  const total = formatRupees(totalPaise(driver, request));
  throw new Refusal(
    "price_changed",
    `The rate has changed, and the total is now ${total}. Confirm again to accept it.`,
  );
}

async function checkUpcomingLimit(tx: Db, settings: ServiceSettings, accountId: string, now: number): Promise<void> {
  const isRegular = await hasCompletedTrip(tx, accountId);
  const limit = isRegular ? settings.MAX_UPCOMING_BOOKINGS : settings.MAX_UPCOMING_BOOKINGS_NEW;
  if ((await countUpcoming(tx, accountId, now)) < limit) return;
  const rule = `You can hold up to ${limit} upcoming bookings${isRegular ? "" : " until your first completed trip"}.`;
  throw new Refusal("booking_limit_reached", `${rule} Cancel one, or contact us to book more.`);
}
