import type { Db } from "../platform/database/tables.ts";
import { findAccountByEmail } from "./account-store.ts";

/** Anyone can register with any address, so only a verified one is given a booking that staff took. */
export async function findProvedOwner(db: Db, email: string | null): Promise<string | null> {
  const account = email ? await findAccountByEmail(db, email) : undefined;
  return account?.emailVerified ? account.id : null;
}
