import { DAY_MS, HOUR_MS, startOfNextDay, toDateField } from "@drivesaathi/shared/domain/india-time";
import { listJobsStarting } from "../../bookings/booking-store.ts";
import { workIn } from "../../firm/work.ts";
import { notify } from "../../messages/notify.ts";
import { runOnce } from "../../platform/database/run-once.ts";
import type { Deps } from "../../platform/deps.ts";
import { canText } from "../../platform/settings.ts";

/** Six in the evening. */
const BEFORE_MIDNIGHT_MS = 6 * HOUR_MS;

export async function textDutiesTomorrow(deps: Deps): Promise<void> {
  const midnight = startOfNextDay(deps.now());
  if (!canText(deps.settings) || deps.now() < midnight - BEFORE_MIDNIGHT_MS) return;
  await runOnce(deps.db, `duties ${toDateField(midnight)}`, async (tx) => {
    const work = await workIn(tx, deps);
    const jobs = await listJobsStarting(tx, { startsAt: midnight, endsAt: midnight + DAY_MS });
    const counts = new Map<number, number>();
    for (const { driverId } of jobs) counts.set(driverId, (counts.get(driverId) ?? 0) + 1);
    for (const booking of jobs) {
      const count = counts.get(booking.driverId);
      if (count) await notify(work, "dutiesTomorrow", { booking, count });
      counts.delete(booking.driverId);
    }
  });
}
