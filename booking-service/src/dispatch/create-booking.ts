import type { Booking, BookingRequest, CallerBooking } from "@drivesaathi/shared/api/schemas/booking";
import { toBooking } from "../bookings/booking-store.ts";
import { workIn } from "../firm/work.ts";
import { noteAgreement } from "../messages/texts/consent-store.ts";
import { lockAccount } from "../people/account-store.ts";
import { findProvedOwner } from "../people/find-proved-owner.ts";
import type { Customer, Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { placeBooking } from "./place-booking.ts";

// The sender's lock makes a form that is sent twice wait for itself, and then find the booking that it made.

export function createBooking(deps: Deps, customer: Customer, request: BookingRequest): Promise<Booking> {
  return deps.db.transaction().execute(async (tx) => {
    const { id: accountId, fullName: contactName, email } = await lockAccount(tx, customer.account.id);
    return toBooking(
      await placeBooking(
        await workIn(tx, deps),
        customer,
        { accountId, contactName, contactEmail: email || null },
        request,
      ),
    );
  });
}

export function bookForCaller(deps: Deps, staff: Staff, { wantsTexts, ...request }: CallerBooking): Promise<Booking> {
  return deps.db.transaction().execute(async (tx) => {
    await lockAccount(tx, staff.account.id);
    const work = await workIn(tx, deps);
    const { contactName, contactEmail, phone } = request;
    if (wantsTexts && phone) await noteAgreement(tx, phone, work.at);
    const contact = { accountId: await findProvedOwner(tx, contactEmail, phone), contactName, contactEmail };
    return toBooking(await placeBooking(work, staff, contact, request));
  });
}
