import type { ListedCustomer } from "@drivesaathi/shared/api/schemas/customer";
import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import { sql } from "kysely";
import type { Staff } from "../../platform/actor.ts";
import { LONG_LIST, readPage } from "../../platform/database/paging.ts";
import type { Db } from "../../platform/database/tables.ts";
import { matchesSearch } from "../../platform/database/text-search.ts";
import { customersOf, findAccount } from "../account-store.ts";
import { selectCustomersOf } from "./customer-store.ts";
import { proverId, readTie } from "./login-tie-store.ts";

type Row = Omit<ListedCustomer, "blocked" | "login"> & { blockedAt: number | null; loginId: string | null };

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
    const found = db.selectFrom("accounts").where(matchesSearch(search));
    logins = logins.where(matchesSearch(search));
    records = records.where((eb) =>
      eb.or([
        matchesSearch(search),
        eb("accountId", "in", found.select("id")),
        eb("phone", "in", found.select("provedPhone").$castTo<{ provedPhone: string }>()),
        eb("accountId", "is", null).and("email", "in", found.select("email").where(sql<boolean>`email_verified`)),
      ]),
    );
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
  const ordered = db
    .selectFrom(both.as("listed"))
    .selectAll()
    .orderBy(sql`lower(name)`)
    .orderBy("id")
    .orderBy("loginId");
  const page = await readPage(ordered, paging, (row) => row, LONG_LIST);

  const items: ListedCustomer[] = [];
  for (const { blockedAt, loginId, ...row } of page.items) {
    const login = row.id === null ? await findAccount(db, loginId ?? "") : (await readTie(db, row.id)).login;
    const email = row.id === null ? login?.email || null : row.email;
    items.push({ ...row, email, blocked: blockedAt !== null, login: login?.role === "customer" ? login : null });
  }
  return { ...page, items };
}
