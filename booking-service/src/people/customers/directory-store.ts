import type { ListedCustomer } from "@drivesaathi/shared/api/schemas/customer";
import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import { tidyEmail } from "@drivesaathi/shared/text/email-address";
import { mobileNumberOf } from "@drivesaathi/shared/text/mobile-number";
import { type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { Staff } from "../../platform/actor.ts";
import { countLimit, countUpTo, LONG_LIST, readPage } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { matchesSearch, phoneDigitsIn, wholeEmailIn } from "../../platform/database/text-search.ts";
import { customersOf, findAccount } from "../account-store.ts";
import { selectCustomersOf } from "./customer-store.ts";
import { proverId, readTie } from "./login-tie-store.ts";

type Row = Omit<ListedCustomer, "blocked" | "login"> & { blockedAt: number | null; loginId: string | null };

/** A whole number or address is looked up. Anything else may be any part of the text, and so every row is read. */
function matches(search: string, ...phoneColumns: string[]): Expression<SqlBool> {
  if (wholeEmailIn(search)) return sql`email = ${tidyEmail(search)}`;
  const digits = phoneDigitsIn(search);
  const mobile = digits && mobileNumberOf(digits);
  if (!mobile) return matchesSearch(search);
  // What reads as an Indian number may be another country's, typed without its plus.
  const each = phoneColumns.map((column) => sql`${sql.ref(column)} in (${mobile}, ${`+${digits}`})`);
  return sql`(${sql.join(each, sql` or `)})`;
}

const accountMatches = (search: string): Expression<SqlBool> => matches(search, "phone", "provedPhone");

function recordsMatching(search: string): RawBuilder<number> {
  return sql`(
    with found as materialized (select id, email, email_verified, proved_phone from accounts where ${accountMatches(search)})
    select id from customers where ${matches(search, "phone")} union all
    select id from customers where account_id in (select id from found) union all
    select id from customers where phone in (select proved_phone from found) union all
    select id from customers where email in (select email from found where email_verified) and account_id is null
  )`;
}

/** In lower case. Nothing if there are fewer records. */
async function findNameAt(
  records: SelectQueryBuilder<Tables, "customers", object>,
  place: number,
): Promise<string | undefined> {
  const name = sql<string>`lower(name)`;
  return (await records.select(name.as("lowered")).orderBy(name).limit(1).offset(place).executeTakeFirst())?.lowered;
}

/** The records, and the logins that none of them stands for, by name. A record is also found by its login's details. */
export async function listCustomerRecords(
  db: Db,
  staff: Staff,
  { search, ...paging }: ListQuery,
): Promise<Page<ListedCustomer>> {
  const visible = selectCustomersOf(db, staff).clearSelect();
  const proved = visible.select("id").whereRef("phone", "=", db.dynamic.ref("accounts.provedPhone"));
  const unproved = visible.select("id").where(proverId, "is", null);
  const made = unproved.whereRef("accountId", "=", db.dynamic.ref("accounts.id"));
  const addressed = unproved.where(
    sql<boolean>`account_id is null and customers.email = accounts.email and accounts.email_verified`,
  );
  let records = visible;
  let logins = customersOf(db, staff)
    .clearSelect()
    .clearOrderBy()
    .where(({ not, exists }) =>
      not(exists(proved))
        .and(not(exists(made)))
        .and(not(exists(addressed))),
    );
  if (search) {
    // By itself, or SQLite would go through the logins in the order of their names, which takes several times as long.
    logins = logins.where("id", "in", db.selectFrom("accounts").select("id").where(accountMatches(search)));
    records = records.where("id", "in", recordsMatching(search));
  }
  const both = records
    .select([
      "name",
      "phone",
      "email",
      "city",
      "blockedAt",
      sql<number | null>`id`.as("id"),
      sql<string | null>`null`.as("loginId"),
    ])
    .$castTo<Row>()
    .unionAll(
      logins.select([
        "name",
        "phone",
        "email",
        sql.lit("").as("city"),
        "blockedAt",
        sql<null>`null`.as("id"),
        "id as loginId",
      ]),
    );
  let ordered = db.selectFrom(both.as("listed")).selectAll().orderBy(sql`lower(name)`).orderBy("id").orderBy("loginId");
  // A search reads every row wherever its count stops, so it is not first asked whether there are more.
  const count = await countUpTo(ordered, search ? undefined : countLimit(paging, LONG_LIST));
  // Most logins have a record, so the search for those without one has to be told where the page must end.
  const last = search ? undefined : await findNameAt(visible, paging.page * paging.pageSize);
  if (last) ordered = ordered.where(sql`lower(name)`, "<=", last);
  const page = { ...(await readPage(ordered, paging, (row) => row, count)), ...count };

  const items: ListedCustomer[] = [];
  for (const { blockedAt, loginId, ...row } of page.items) {
    const login = row.id === null ? await findAccount(db, loginId ?? "") : (await readTie(db, row.id)).login;
    const email = row.id === null ? login?.email || null : row.email;
    items.push({ ...row, email, blocked: blockedAt !== null, login: login?.role === "customer" ? login : null });
  }
  return { ...page, items };
}
