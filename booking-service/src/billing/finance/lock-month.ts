import type { Locking } from "@drivesaathi/shared/api/schemas/finance";
import { formatMonth, monthOf, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { isMonthLocked, lockBooks, readLockedMonth, storeLockedMonth } from "./books-store.ts";

/** Only a month's invoice and a company's payment can be dated back. Both ask under the same lock, so neither slips in after this. */
export function lockMonth(
  { db, now }: Deps,
  staff: Staff,
  { month, locked }: Locking,
): Promise<{ lockedMonth: string | null }> {
  return db.transaction().execute(async (tx) => {
    await lockBooks(tx);
    const { startsAt, endsAt } = monthOf(month);
    if (locked && now() < endsAt) throw refusal("not_allowed_now.month_running");
    if (locked !== (await isMonthLocked(tx, month))) {
      await storeLockedMonth(tx, locked ? month : toMonthField(startsAt - 1));
      const summary = phrase(locked ? "log.month_locked" : "log.month_unlocked", { month: formatMonth(startsAt) });
      await logChanges(tx, staff, now(), { topic: "money", summary });
    }
    return { lockedMonth: await readLockedMonth(tx) };
  });
}
