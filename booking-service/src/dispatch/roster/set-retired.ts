import type { Flagged } from "@drivesaathi/shared/api/schemas/driver-record";
import { requireStaffsDriver, updateDriver } from "../../fleet/driver-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refreshFlags } from "./refresh-flags.ts";

/** A retired driver leaves the site. Their open bookings stay, flagged for staff to reassign. */
export function setRetired({ db, now }: Deps, actor: Staff, id: number, retired: boolean): Promise<Flagged> {
  return db.transaction().execute(async (tx) => {
    await requireStaffsDriver(tx, actor, id, { lock: true });
    await updateDriver(tx, id, { retiredAt: retired ? now() : null });
    return { flaggedBookings: await refreshFlags(tx, id, actor, now()) };
  });
}
