import type { Preference } from "@drivesaathi/shared/api/schemas/customer";
import { requireStaffsDriver } from "../../fleet/driver-store.ts";
import { barredIdsOf, requireCustomer, updateCustomer } from "../../people/customers/customer-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";

/** Bookings that a barred driver already has stay theirs, as staff may want to talk to the customer first. */
export function setDriverPreference(
  { db }: Deps,
  staff: Staff,
  { id, driverId }: { id: number; driverId: number },
  preference: Preference,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const driver = await requireStaffsDriver(tx, staff, driverId, { lock: true });
    if (driver.retired && preference === "usual") throw refusal("not_found.driver");
    const customer = await requireCustomer(tx, staff, id, { lock: true });
    const othersBarred = barredIdsOf(customer).filter((each) => each !== driverId);
    const otherUsual = customer.usualDriverId === driverId ? null : customer.usualDriverId;
    await updateCustomer(tx, customer, {
      usualDriverId: preference === "usual" ? driverId : otherUsual,
      barredJson: JSON.stringify(preference === "barred" ? [...othersBarred, driverId] : othersBarred),
    });
  });
}
