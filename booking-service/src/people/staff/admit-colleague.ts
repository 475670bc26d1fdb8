import type { Db } from "../../platform/database/tables.ts";
import { findAccountByEmail, insertAccount, saveDetails, updateAccount } from "../account-store.ts";
import { deleteLinks, type Link } from "../logins/link-store.ts";

/** Only the mailed link makes anyone staff. An existing account with that address may be a stranger's until then. */
export async function admitColleague(
  tx: Db,
  { email, fullName }: Link,
  passwordHash: string,
  at: number,
): Promise<void> {
  await deleteLinks(tx, email, ["invite"]);
  const existing = await findAccountByEmail(tx, email);
  if (existing) {
    await saveDetails(tx, { ...existing, fullName });
    await updateAccount(tx, existing.id, { role: "staff", blockedAt: null });
  } else {
    await insertAccount(tx, { email, fullName, passwordHash, role: "staff", noticeAcceptedAt: null, createdAt: at });
  }
}
