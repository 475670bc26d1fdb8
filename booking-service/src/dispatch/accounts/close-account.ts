import type { Account, Closure } from "@drivesaathi/shared/api/schemas/account";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { confirmOwner } from "../../people/logins/confirm-owner.ts";
import type { Customer } from "../../platform/actor.ts";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { cancelComing } from "./cancel-coming.ts";
import { selectOwnBookings } from "./own-booking-store.ts";
import { erasePersonalData } from "./personal-data-store.ts";
import { requireSettled } from "./require-settled.ts";

/** Trips still to come are cancelled first, as no driver could find a customer with no name or address. */
export async function closeAccount(deps: Deps, caller: Account, proof: Closure): Promise<void> {
  const { db, now } = deps;
  if (caller.role === "staff") throw refusal("not_allowed_now.close_colleague");
  const lockConfirmed = await confirmOwner(deps, caller, proof);
  const actor: Customer = { role: "customer", account: caller };
  await cancelComing(deps, actor, await requireSettled(db, actor, selectOwnBookings(db, caller.id), now()));

  await db.transaction().execute(async (tx) => {
    const account = await lockConfirmed(tx);
    if ((await requireSettled(tx, actor, selectOwnBookings(tx, account.id), now())).length > 0)
      throw refusal("not_allowed_now.just_booked");
    await erasePersonalData(tx, account, now());
    // Messages from an address that was never verified may be someone else's.
    if (account.emailVerified)
      await queueCmsTask(tx, {
        kind: "forget-sender",
        accountId: account.id,
        email: account.email,
        before: toIso(now()),
      });
  });
  await runCmsTasks(deps);
}
