import type { Account, Verified } from "@drivesaathi/shared/api/schemas/account";
import { claimCallerBookings } from "../../bookings/booking-store.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import { lockAccount, markEmailVerified } from "../../people/account-store.ts";
import { requireLink } from "../../people/logins/link-store.ts";
import { limitLinks } from "../../people/logins/login-limits.ts";
import { mailLink } from "../../people/logins/mail-link.ts";
import type { Customer } from "../../platform/actor.ts";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { changeEmail } from "./change-email.ts";

export async function acceptEmailAsProved(tx: Db, account: Account, at: number): Promise<void> {
  await markEmailVerified(tx, account.id);
  const actor: Customer = { role: "customer", account };
  for (const id of await claimCallerBookings(tx, account.id, { contactEmail: account.email }))
    await recordEvent({ tx, actor, at, booking: { id } }, "joined_account");
}

/**
 * Needs the account's session as well as the link, or a stranger could name an address and wait for its owner to
 * click. A used link is kept until it expires, so that opening it twice is harmless and told from someone else's.
 */
export async function verifyEmail(deps: Deps, { id }: Account, token: string): Promise<Verified> {
  const { db, now } = deps;
  const { email, purpose } = await db.transaction().execute(async (tx) => {
    // A reset link of the old address is used under this lock too.
    await lockFirm(tx);
    const account = await lockAccount(tx, id);
    const link = await requireLink(tx, token, ["verify", "change-email"], now());
    if (link.purpose === "verify" ? link.email !== account.email : link.accountId !== id)
      throw refusal("link_expired.other_account");
    if (link.email !== account.email) await changeEmail(tx, deps, account, link.email);
    await acceptEmailAsProved(tx, { ...account, email: link.email }, now());
    return link;
  });
  if (purpose === "change-email") await runCmsTasks(deps);
  return { done: true, email };
}

export async function resendVerification(deps: Deps, account: Account): Promise<void> {
  if (account.emailVerified || !account.email) return;
  await limitLinks(deps, "verify", account.email);
  await deps.db.transaction().execute((tx) => mailLink(tx, deps, "verify", account));
}
