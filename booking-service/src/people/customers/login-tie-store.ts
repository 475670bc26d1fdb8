import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { type SqlBool, sql } from "kysely";
import type { Db } from "../../platform/database/tables.ts";
import { findAccount } from "../account-store.ts";
import type { CustomerRow } from "./customer-store.ts";

// A record is tied to the login that has proved its number. Failing that, it is tied to the one whose booking made it
// or, if none did, to the one that has verified its email. The email of a record that a login made proves nothing, as it
// came with a number that may be anyone's.

/** Of a row of `customers`. */
export const proverId = sql<string | null>`(select id from accounts where accounts.proved_phone = customers.phone)`;

const tiedLoginId = sql<string | null>`coalesce(${proverId}, customers.account_id, (
  select id from accounts where accounts.email = customers.email and email_verified
))`;

const isShared = sql<SqlBool>`(customers.account_id is not null and ${proverId} is null and exists (
  select 1 from bookings where contact_phone = customers.phone
    and (bookings.account_id is null or bookings.account_id <> customers.account_id)
))`;

interface Tie {
  login: Account | null;
  /** True if a login made the record, and bookings that are not its own give the number. */
  numberShared: boolean;
}

export async function readTie(db: Db, id: number): Promise<Tie> {
  const row = await db
    .selectFrom("customers")
    .select([tiedLoginId.as("loginId"), isShared.as("numberShared")])
    .where("id", "=", id)
    .executeTakeFirst();
  const account = row?.loginId ? await findAccount(db, row.loginId) : undefined;
  return { login: account ?? null, numberShared: Boolean(row?.numberShared) };
}

/** A record whose number is shared may be about someone else, so its login neither sees it nor takes it along. */
export function listTiedCustomers(
  db: Db,
  { id, email, emailVerified, provedPhone }: Account,
  { lock = false } = {},
): Promise<(CustomerRow & { numberShared: SqlBool })[]> {
  const query = db
    .selectFrom("customers")
    .selectAll()
    .select(isShared.as("numberShared"))
    .where((eb) =>
      eb.or([
        eb("accountId", "=", id),
        eb("phone", "=", provedPhone ?? ""),
        ...(emailVerified ? [eb.and({ accountId: null, email })] : []),
      ]),
    )
    .where(sql<boolean>`coalesce(${proverId}, ${id}) = ${id}`)
    .orderBy("id");
  return (lock ? query.forUpdate() : query).execute();
}
