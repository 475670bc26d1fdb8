import type { Booking, BookingRequest, CallerBooking } from "@drivesaathi/shared/api/schemas/booking";
import { toBooking } from "../bookings/booking-store.ts";
import { type Work, workIn } from "../firm/work.ts";
import { noteAgreement } from "../messages/texts/consent-store.ts";
import { lockAccount } from "../people/account-store.ts";
import { findProvedOwner } from "../people/find-proved-owner.ts";
import type { Customer, Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { placeBooking } from "./place-booking.ts";
import type { Contact } from "./take-order.ts";

// The sender's lock makes a form that is sent twice wait for itself, and then find the booking that it made.

export function createBooking(deps: Deps, customer: Customer, request: BookingRequest): Promise<Booking> {
  return deps.db.transaction().execute(async (tx) => {
    const { id, fullName, email } = await lockAccount(tx, customer.account.id);
    // A company's trip is not its booker's own, so it stays with the company when they leave.
    const contact = request.companyId
      ? { accountId: null, contactName: request.passengerName || fullName, contactEmail: email || null }
      : { accountId: id, contactName: fullName, contactEmail: email || null };
    return toBooking(await placeBooking(await workIn(tx, deps), customer, contact, request));
  });
}

/** Also notes that they have agreed to texts. */
export async function takeCaller(
  { tx, at }: Work,
  { contactName, contactEmail, phone, wantsTexts }: CallerBooking,
): Promise<Contact> {
  if (wantsTexts && phone) await noteAgreement(tx, phone, at);
  return { accountId: await findProvedOwner(tx, contactEmail, phone), contactName, contactEmail };
}

export function bookForCaller(deps: Deps, staff: Staff, caller: CallerBooking): Promise<Booking> {
  return deps.db.transaction().execute(async (tx) => {
    await lockAccount(tx, staff.account.id);
    const work = await workIn(tx, deps);
    const { wantsTexts, ...request } = caller;
    return toBooking(await placeBooking(work, staff, await takeCaller(work, caller), request));
  });
}
