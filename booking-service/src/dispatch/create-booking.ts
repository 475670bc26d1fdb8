import type { Booking, BookingRequest, CallerBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { toBooking } from "../bookings/booking-store.ts";
import { findCallersLanguage } from "../bookings/language-store.ts";
import { type Work, workIn } from "../firm/work.ts";
import { noteAgreement } from "../messages/texts/consent-store.ts";
import { lockAccount } from "../people/account-store.ts";
import { findProvedOwner } from "../people/find-proved-owner.ts";
import type { Customer, Staff } from "../platform/actor.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { placeBooking } from "./place-booking.ts";
import type { Contact } from "./take-order.ts";

// The sender's lock makes a form that is sent twice wait for itself, and then find the booking that it made.

export function createBooking(
  deps: Deps,
  customer: Customer,
  request: BookingRequest,
  readIn: Language | null,
): Promise<Booking> {
  return deps.db.transaction().execute(async (tx) => {
    const { id, fullName, email, language } = await lockAccount(tx, customer.account.id);
    const booker = { contactEmail: email || null, language: readIn ?? language };
    // A company's trip is not its booker's own, so it stays with the company when they leave.
    const contact = request.companyId
      ? { accountId: null, contactName: request.passengerName || fullName, ...booker }
      : { accountId: id, contactName: fullName, ...booker };
    return toBooking(await placeBooking(await workIn(tx, deps), customer, contact, request));
  });
}

/** Unless staff give a language, a caller has that of their last booking, or else of their account. */
export async function contactFor(
  tx: Db,
  {
    contactName,
    contactEmail,
    phone,
    language,
  }: Pick<CallerBooking, "contactName" | "contactEmail" | "phone" | "language">,
): Promise<Contact> {
  const owner = await findProvedOwner(tx, contactEmail, phone);
  const accountId = owner?.id ?? null;
  const known = language ?? (phone ? await findCallersLanguage(tx, phone, accountId) : null);
  return { accountId, contactName, contactEmail, language: known ?? owner?.language ?? null };
}

/** Also notes that they have agreed to texts. */
export async function takeCaller(work: Work, caller: CallerBooking): Promise<Contact> {
  if (caller.wantsTexts && caller.phone) await noteAgreement(work.tx, caller.phone, work.at);
  return contactFor(work.tx, caller);
}

export function bookForCaller(deps: Deps, staff: Staff, caller: CallerBooking): Promise<Booking> {
  return deps.db.transaction().execute(async (tx) => {
    await lockAccount(tx, staff.account.id);
    const work = await workIn(tx, deps);
    const { wantsTexts, language, ...request } = caller;
    return toBooking(await placeBooking(work, staff, await takeCaller(work, caller), request));
  });
}
