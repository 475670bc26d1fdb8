import type { Flagged } from "@drivesaathi/shared/api/schemas/driver-record";
import { lockFirm } from "../../firm/firm-store.ts";
import { listTariffs } from "../../firm/tariff-store.ts";
import { missingRates } from "../../fleet/change-tariff.ts";
import { requireStaffsDriver, updateDriver } from "../../fleet/driver-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { pick } from "../../platform/pick.ts";
import { refusal } from "../../platform/refusal.ts";
import { afterFlagging } from "../allotment/allot-again.ts";
import { refreshFlags } from "./refresh-flags.ts";

/** A retired driver leaves the site. Their open bookings are allotted again, or flagged for staff. */
export async function setRetired(deps: Deps, actor: Staff, id: number, retired: boolean): Promise<Flagged> {
  const at = deps.now();
  const flagged = await deps.db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const driver = await requireStaffsDriver(tx, actor, id, { lock: true });
    if (!retired && missingRates(await listTariffs(tx), driver).length > 0)
      throw refusal("not_allowed_now.no_rates", pick(driver, ["name", "city"]));
    await updateDriver(tx, id, { retiredAt: retired ? at : null });
    return refreshFlags(tx, id, actor, at);
  });
  return afterFlagging(deps, flagged, id);
}
