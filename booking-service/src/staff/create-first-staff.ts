import { hashPassword } from "better-auth/crypto";
import { countAccounts, insertAccount } from "../accounts/account-store.ts";
import type { Deps } from "../deps.ts";

/** Creates a staff account from the settings if there is none, and says whether it did. */
export async function createFirstStaff({ db, now, settings }: Deps): Promise<boolean> {
  if (!settings.ADMIN_PASSWORD || (await countAccounts(db, "staff")) > 0) return false;
  const passwordHash = await hashPassword(settings.ADMIN_PASSWORD);
  const owner = { fullName: "Administrator", email: settings.ADMIN_EMAIL, passwordHash };
  return db
    .transaction()
    .execute((tx) => insertAccount(tx, { ...owner, role: "staff", noticeAcceptedAt: null, createdAt: now() }));
}
