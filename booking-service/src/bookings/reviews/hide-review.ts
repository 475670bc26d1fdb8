import { requireStaffsDriver } from "../../fleet/driver-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { recountRating, updateHidden } from "./review-store.ts";

/** A hidden review does not count towards the rating either. */
export function hideReview({ db }: Deps, staff: Staff, id: number, hidden: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const driver = await requireStaffsDriver(tx, staff, await updateHidden(tx, id, hidden), { lock: true });
    await recountRating(tx, driver.id);
  });
}
