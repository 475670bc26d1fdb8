import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { findAccountByEmail, insertAccount, saveAccess, saveDetails, updateAccount } from "../account-store.ts";
import { deleteLinks, type Link } from "../logins/link-store.ts";
import { accessPhrase, invitedAs } from "./access.ts";

/** Only the mailed link makes anyone staff. An existing account with that address may be a stranger's until then. */
export async function admitColleague(tx: Db, link: Link, passwordHash: string, at: number): Promise<void> {
  const { email, fullName } = link;
  const access = invitedAs(link);
  await deleteLinks(tx, email, ["invite"]);
  const existing = await findAccountByEmail(tx, email);
  // A colleague has taken this address since. Their role is not the invitation's to change.
  if (existing?.staffRole) return;
  const account =
    existing ??
    (await insertAccount(tx, { email, fullName, passwordHash, access, noticeAcceptedAt: null, createdAt: at }));
  if (!account) throw refusal("email_taken.change");
  await saveDetails(tx, { ...account, fullName });
  await saveAccess(tx, account.id, access);
  await updateAccount(tx, account.id, { blockedAt: null });
  const summary = phrase("log.joined", { access: accessPhrase(access) });
  await logChanges(tx, { role: access.staffRole, account: { ...account, fullName } }, at, { topic: "roles", summary });
}
