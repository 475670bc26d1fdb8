import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Erasure } from "@drivesaathi/shared/api/schemas/customer";
import type { CustomerData } from "@drivesaathi/shared/api/schemas/personal-data";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingQuery } from "../../bookings/booking-store.ts";
import { logChanges } from "../../firm/change-log-store.ts";
import { lockDriver } from "../../fleet/driver-store.ts";
import { readConsent } from "../../messages/texts/consent-store.ts";
import { lockAccount } from "../../people/account-store.ts";
import type { CustomerRow } from "../../people/customers/customer-store.ts";
import { requireCustomer, toCustomerRecord } from "../../people/customers/customer-store.ts";
import { readTie } from "../../people/customers/login-tie-store.ts";
import type { Staff } from "../../platform/actor.ts";
import { countRows } from "../../platform/database/paging.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { inCitiesOf } from "../../platform/staff-cities.ts";
import { cancelComing } from "./cancel-coming.ts";
import { selectCallersBookings } from "./own-booking-store.ts";
import { eraseCustomerData, readTripData } from "./personal-data-store.ts";
import { requireSettled } from "./require-settled.ts";

// What staff do for a caller, who has no account to download or close.

/** Part of someone's data would pass for the whole, so a dispatcher has to look after all of it. */
async function requireWholeCustomer(
  db: Db,
  staff: Staff,
  id: number,
): Promise<{ customer: CustomerRow; login: Account | null; bookings: BookingQuery }> {
  const customer = await requireCustomer(db, staff, id);
  const { login } = await readTie(db, id);
  const bookings = selectCallersBookings(db, customer.phone, login);
  const elsewhere = bookings.where(({ not }) => not(inCitiesOf(staff, "driverId")));
  if ((await countRows(elsewhere)) > 0) throw refusal("not_permitted.customer_elsewhere");
  return { customer, login, bookings };
}

export async function exportCustomerData({ db }: Deps, staff: Staff, id: number): Promise<CustomerData> {
  const { customer, bookings } = await requireWholeCustomer(db, staff, id);
  return {
    customerRecord: toCustomerRecord(customer),
    consent: await readConsent(db, customer.phone),
    ...(await readTripData(db, bookings)),
  };
}

/** As closing an account does, it first cancels the trips to come. Any login stays. */
export async function eraseCustomer(deps: Deps, staff: Staff, id: number): Promise<Erasure> {
  const { db, now } = deps;
  const coming = await requireSettled(db, staff, (await requireWholeCustomer(db, staff, id)).bookings, now());
  const asked = { ownReason: phrase("cancellation.erasure_asked"), atCustomersRequest: true, refundPaise: 0 };
  await cancelComing(deps, staff, coming, asked);

  return db.transaction().execute(async (tx) => {
    const { login, bookings } = await requireWholeCustomer(tx, staff, id);
    if (login) await lockAccount(tx, login.id);
    const driverIds = (await bookings.execute()).map(({ driverId }) => driverId);
    for (const driverId of [...new Set(driverIds)].sort((a, b) => a - b)) await lockDriver(tx, driverId);
    const customer = await requireCustomer(tx, staff, id, { lock: true });
    if ((await requireSettled(tx, staff, bookings, now())).length > 0) throw refusal("not_allowed_now.just_booked");

    const numberKept = await eraseCustomerData(tx, customer, bookings, now());
    const summary = phrase("log.customer_erased", { id, count: driverIds.length });
    await logChanges(tx, staff, now(), { topic: "customers", summary });
    return { cancelledBookings: coming.length, numberKept };
  });
}
