import type { Booking, BookingRequest, CallerBooking } from "@drivesaathi/shared/api/schemas/booking";
import { toBooking } from "../bookings/booking-store.ts";
import { workIn } from "../firm/work.ts";
import { lockAccount } from "../people/account-store.ts";
import { findProvedOwner } from "../people/find-proved-owner.ts";
import type { Customer, Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { placeBooking } from "./place-booking.ts";

// The sender's lock makes a form that is sent twice wait for itself, and then find the booking that it made.

export function createBooking(deps: Deps, customer: Customer, request: BookingRequest): Promise<Booking> {
  return deps.db.transaction().execute(async (tx) => {
    const { id: accountId, fullName: contactName, email: contactEmail } = await lockAccount(tx, customer.account.id);
    return toBooking(
      await placeBooking(await workIn(tx, deps), customer, { accountId, contactName, contactEmail }, request),
    );
  });
}

export function bookForCaller(deps: Deps, staff: Staff, request: CallerBooking): Promise<Booking> {
  return deps.db.transaction().execute(async (tx) => {
    await lockAccount(tx, staff.account.id);
    const { contactName, contactEmail } = request;
    const contact = { accountId: await findProvedOwner(tx, contactEmail), contactName, contactEmail };
    return toBooking(await placeBooking(await workIn(tx, deps), staff, contact, request));
  });
}
