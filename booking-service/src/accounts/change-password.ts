import type { Account, PasswordChange, Session } from "@drivesaathi/shared/schemas/account";
import { verifyPassword } from "better-auth/crypto";
import { runCmsTasks } from "../cms-tasks/run-cms-tasks.ts";
import type { Deps } from "../deps.ts";
import { invalidField } from "../refusal.ts";
import { lockAccount, readPasswordHash } from "./account-store.ts";
import { limitPasswordTries } from "./login-limits.ts";
import { openSession } from "./sessions.ts";
import { hashesOf, setPassword } from "./set-password.ts";

export function confirmPassword(deps: Deps, account: Account, password: string): Promise<void> {
  return limitPasswordTries(deps, account.email, async () => {
    const isRight = await verifyPassword({ hash: await readPasswordHash(deps.db, account.id), password });
    if (!isRight) throw invalidField("currentPassword", "That is not your current password.");
  });
}

/** Ends every session, and returns a new one. */
export async function changePassword(
  deps: Deps,
  account: Account,
  { currentPassword, password }: PasswordChange,
): Promise<Session> {
  await confirmPassword(deps, account, currentPassword);
  const hashes = await hashesOf(password, account.role === "staff");
  await deps.db.transaction().execute(async (tx) => setPassword(tx, await lockAccount(tx, account.id), hashes));
  if (hashes.strapi) await runCmsTasks(deps);
  return openSession(deps, { email: account.email, password });
}
