import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { isCustomerOf, lockAccount, updateAccount } from "./account-store.ts";
import { endSessions } from "./logins/session-store.ts";

/** Their bookings stay; staff decide about each. */
export function blockAccount({ db, now }: Deps, staff: Staff, id: string, blocked: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    if ((await lockAccount(tx, id)).role === "staff") throw refusal("not_allowed_now.block_colleague");
    if (!(await isCustomerOf(tx, staff, id))) throw refusal("not_found.account");
    await updateAccount(tx, id, { blockedAt: blocked ? now() : null });
    if (blocked) await endSessions(tx, id);
  });
}
