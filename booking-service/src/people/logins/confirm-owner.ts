import type { Account, Closure } from "@drivesaathi/shared/api/schemas/account";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField } from "../../platform/refusal.ts";
import { lockAccount } from "../account-store.ts";
import { checkCode, spendCode } from "./codes.ts";
import { confirmPassword, lockChecked } from "./passwords.ts";

/**
 * For what a session alone must not do. It asks for the password or, of an account that has none, a code. Returns the
 * way to lock the account, which refuses if that proof has ended meanwhile.
 */
export async function confirmOwner(
  deps: Deps,
  account: Account,
  { currentPassword, code }: Closure,
): Promise<(tx: Db) => Promise<Account>> {
  if (account.email) {
    if (!currentPassword) throw invalidField("currentPassword", "field.required");
    const checked = await confirmPassword(deps, account, currentPassword);
    return (tx) => lockChecked(tx, checked);
  }
  if (!code) throw invalidField("code", "field.required");
  const checked = await checkCode(deps, account.provedPhone ?? "", code);
  return (tx) => spendCode(tx, checked).then(() => lockAccount(tx, account.id));
}
