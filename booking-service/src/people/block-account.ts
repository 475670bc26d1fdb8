import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/refusal.ts";
import { endSessions, lockAccount, updateAccount } from "./account-store.ts";

/** Their bookings stay; staff decide about each. */
export function blockAccount({ db, now }: Deps, id: string, blocked: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    if ((await lockAccount(tx, id)).role === "staff")
      throw new Refusal("not_allowed_now", "Remove this colleague from the staff instead.");
    await updateAccount(tx, id, { blockedAt: blocked ? now() : null });
    if (blocked) await endSessions(tx, id);
  });
}
