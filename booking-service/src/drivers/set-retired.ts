import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Flagged } from "@drivesaathi/shared/schemas/driver-record";
import { refreshFlags } from "../bookings/refresh-flags.ts";
import type { Deps } from "../deps.ts";
import { lockDriver, updateDriver } from "./driver-store.ts";

/** A retired driver leaves the site. Their open bookings stay, flagged for staff to reassign. */
export function setRetired({ db, now }: Deps, actor: Account, id: number, retired: boolean): Promise<Flagged> {
  return db.transaction().execute(async (tx) => {
    await lockDriver(tx, id);
    await updateDriver(tx, id, { retiredAt: retired ? now() : null });
    return { flaggedBookings: await refreshFlags(tx, id, actor, now()) };
  });
}
