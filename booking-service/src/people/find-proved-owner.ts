import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Db } from "../platform/database/tables.ts";
import { findAccountByEmail, findAccountByPhone } from "./account-store.ts";

/** Anyone can type any address or number, so only a proved one is given a booking that staff took. */
export async function findProvedOwner(
  db: Db,
  email: string | null,
  phone: string | null,
): Promise<Account | undefined> {
  const account = email ? await findAccountByEmail(db, email) : undefined;
  if (account?.emailVerified) return account;
  return phone ? findAccountByPhone(db, phone) : undefined;
}
