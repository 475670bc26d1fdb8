import type { PasswordFromLink, ResetRequest, Session } from "@drivesaathi/shared/api/schemas/account";
import { acceptEmailAsProved } from "../../dispatch/accounts/verify-email.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { findAccountByEmail, lockAccount } from "../account-store.ts";
import { admitColleague } from "../staff/admit-colleague.ts";
import { type Link, requireLink } from "./link-store.ts";
import { limitAddress, limitLinks } from "./login-limits.ts";
import { mailLink } from "./mail-link.ts";
import { hashesOf } from "./passwords.ts";
import { openSession, refuseIfBlocked } from "./sessions.ts";
import { setPassword } from "./set-password.ts";

/** Answers the same, at the limit too, whether or not the address has an account. */
export async function requestPasswordReset(
  deps: Deps,
  { email, returnTo }: ResetRequest,
  address: string,
): Promise<void> {
  await limitAddress(deps, address);
  await limitLinks(deps, "reset", email);
  const account = await findAccountByEmail(deps.db, email);
  if (account) await deps.db.transaction().execute((tx) => mailLink(tx, deps, "reset", account, returnTo));
}

/** Refuses a link that could not set a password. An invitation lifts a block, and a reset does not. */
export async function requirePasswordLink(db: Db, token: string, now: number): Promise<Link & { forStaff: boolean }> {
  const link = await requireLink(db, token, ["reset", "invite"], now);
  if (link.purpose === "invite") return { ...link, forStaff: true };
  const account = await findAccountByEmail(db, link.email);
  if (account) refuseIfBlocked(account);
  return { ...link, forStaff: account?.role === "staff" };
}

/** From a reset link or an invitation. Either proves the address. */
export async function setPasswordFromLink(deps: Deps, { token, password }: PasswordFromLink): Promise<Session> {
  const { db, now } = deps;
  const hashes = await hashesOf(password, (await requirePasswordLink(db, token, now())).forStaff);

  const session = await db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    // Read again under the lock, so that it works only once.
    const link = await requirePasswordLink(tx, token, now());
    if (link.purpose === "invite") await admitColleague(tx, link, hashes.own, now());
    const account = await findAccountByEmail(tx, link.email);
    if (!account) throw new Refusal("link_expired", "No account has this email any more.");
    await setPassword(tx, await lockAccount(tx, account.id), hashes);
    await acceptEmailAsProved(tx, account, now());
    return openSession(tx, deps, await lockAccount(tx, account.id));
  });
  if (hashes.strapi) await runCmsTasks(deps);
  return session;
}
