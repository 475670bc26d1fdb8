import type { Account, ProfileEdit } from "@drivesaathi/shared/api/schemas/account";
import type { Deps } from "../platform/deps.ts";
import { refuseIfStale } from "../platform/version.ts";
import { lockAccount, saveDetails } from "./account-store.ts";

export function saveProfile(
  { db }: Deps,
  { id }: Account,
  { openedVersion, ...wanted }: ProfileEdit,
): Promise<Account> {
  return db.transaction().execute(async (tx) => {
    const account = await lockAccount(tx, id);
    refuseIfStale(openedVersion, { fullName: account.fullName, phone: account.phone }, wanted);
    await saveDetails(tx, { ...account, ...wanted });
    return lockAccount(tx, id);
  });
}
