import { lockDriver } from "../../fleet/driver-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { recountRating, updateHidden } from "./review-store.ts";

/** A hidden review does not count towards the rating either. */
export function hideReview({ db }: Deps, id: number, hidden: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const driver = await lockDriver(tx, await updateHidden(tx, id, hidden));
    await recountRating(tx, driver.id);
  });
}
