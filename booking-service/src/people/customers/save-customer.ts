import type { CustomerEdit, CustomerInput, CustomerRecord } from "@drivesaathi/shared/api/schemas/customer";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { refuseOtherCity } from "../../platform/staff-cities.ts";
import { refuseIfStale, versionOf } from "../../platform/version.ts";
import {
  detailsOf,
  findCustomer,
  insertCustomer,
  requireCustomer,
  toCustomerRecord,
  updateCustomer,
} from "./customer-store.ts";

/** A form that is sent twice finds the record that it made. */
export function addCustomer({ db, now }: Deps, staff: Staff, input: CustomerInput): Promise<CustomerRecord> {
  refuseOtherCity(staff, input);
  return db.transaction().execute(async (tx) => {
    await insertCustomer(tx, { ...input, accountId: null, createdAt: now() });
    const stored = await findCustomer(tx, input.phone);
    if (!stored || versionOf(detailsOf(stored)) !== versionOf(detailsOf(input)))
      throw refusal("customer_exists").marking("phone");
    return toCustomerRecord(stored);
  });
}

export function editCustomer(
  { db }: Deps,
  staff: Staff,
  id: number,
  { openedVersion, ...wanted }: CustomerEdit,
): Promise<CustomerRecord> {
  return db.transaction().execute(async (tx) => {
    const customer = await requireCustomer(tx, staff, id, { lock: true });
    refuseIfStale(openedVersion, detailsOf(customer), wanted);
    if (wanted.city !== customer.city) refuseOtherCity(staff, wanted);
    await updateCustomer(tx, customer, wanted);
    return toCustomerRecord({ ...customer, ...wanted });
  });
}
