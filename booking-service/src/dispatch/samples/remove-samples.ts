import type { Flagged } from "@drivesaathi/shared/api/schemas/driver-record";
import { DEFAULT_FIRM } from "@drivesaathi/shared/domain/default-firm";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import { lockFirm, readFirm, saveFirm } from "../../firm/firm-store.ts";
import { SAMPLE_CONTACT_DETAILS } from "../../firm/sample-firm.ts";
import { deleteDriverIfNeverBooked, lockSampleDrivers, updateDriver } from "../../fleet/driver-store.ts";
import type { Staff } from "../../platform/actor.ts";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Deps } from "../../platform/deps.ts";
import { afterFlagging } from "../allotment/allot-again.ts";
import { refreshFlags } from "../roster/refresh-flags.ts";

/** Bookings are never deleted, so a sample driver who has any is retired instead. */
export async function removeSamples(deps: Deps, actor: Staff): Promise<Flagged> {
  const at = deps.now();
  const retiredIds: number[] = [];
  const flaggedBookings = await deps.db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    let flagged = 0;
    for (const id of await lockSampleDrivers(tx)) {
      if (await deleteDriverIfNeverBooked(tx, id)) continue;
      await updateDriver(tx, id, { retiredAt: at });
      retiredIds.push(id);
      flagged += await refreshFlags(tx, id, actor, at);
    }

    const firm = await readFirm(tx);
    const names = Object.keys(SAMPLE_CONTACT_DETAILS) as (keyof typeof SAMPLE_CONTACT_DETAILS)[];
    const stillSamples = names.filter((name) => firm[name] === SAMPLE_CONTACT_DETAILS[name]);
    await saveFirm(tx, { ...firm, ...Object.fromEntries(stillSamples.map((name) => [name, DEFAULT_FIRM[name]])) });
    await logChanges(tx, actor, at, { topic: "settings", summary: phrase("log.samples_removed") });
    await queueCmsTask(tx, { kind: "remove-sample-posts" });
    return flagged;
  });
  await runCmsTasks(deps);
  return afterFlagging(deps, flaggedBookings, ...retiredIds);
}
