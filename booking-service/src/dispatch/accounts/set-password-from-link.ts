import type { PasswordFromLink, Session } from "@drivesaathi/shared/api/schemas/account";
import { lockFirm } from "../../firm/firm-store.ts";
import { findAccountByEmail, lockAccount, updateAccount } from "../../people/account-store.ts";
import { hashesOf } from "../../people/logins/passwords.ts";
import { requirePasswordLink } from "../../people/logins/reset-password.ts";
import { openSession } from "../../people/logins/sessions.ts";
import { setPassword } from "../../people/logins/set-password.ts";
import { admitColleague } from "../../people/staff/admit-colleague.ts";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { acceptEmailAsProved } from "./verify-email.ts";

/** From a reset link or an invitation. Either proves the address. */
export async function setPasswordFromLink(deps: Deps, { token, password }: PasswordFromLink): Promise<Session> {
  const { db, now } = deps;
  const hashes = await hashesOf(password, (await requirePasswordLink(db, token, now())).staffRole);

  const session = await db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    // Read again under the lock, so that it works only once.
    const link = await requirePasswordLink(tx, token, now());
    if (link.purpose === "invite") await admitColleague(tx, link, hashes.own, now());
    const account = await findAccountByEmail(tx, link.email);
    if (!account) throw refusal("link_expired.no_account");
    await setPassword(tx, await lockAccount(tx, account.id), hashes);
    // Whoever had the old password may have added their own number.
    await updateAccount(tx, account.id, { provedPhone: null });
    await acceptEmailAsProved(tx, account, now());
    return openSession(tx, deps, await lockAccount(tx, account.id));
  });
  if (hashes.strapi) await runCmsTasks(deps);
  return session;
}
