import type { Account, PasswordChange, Session } from "@drivesaathi/shared/api/schemas/account";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Deps } from "../../platform/deps.ts";
import { confirmPassword, hashesOf, lockChecked } from "./passwords.ts";
import { openSession } from "./sessions.ts";
import { setPassword } from "./set-password.ts";

/** Ends every session, and returns a new one. */
export async function changePassword(
  deps: Deps,
  caller: Account,
  { currentPassword, password }: PasswordChange,
): Promise<Session> {
  const checked = await confirmPassword(deps, caller, currentPassword);
  const hashes = await hashesOf(password, caller.staffRole);
  const session = await deps.db.transaction().execute(async (tx) => {
    const account = await lockChecked(tx, checked);
    await setPassword(tx, account, hashes);
    return openSession(tx, deps, account);
  });
  if (hashes.strapi) await runCmsTasks(deps);
  return session;
}
