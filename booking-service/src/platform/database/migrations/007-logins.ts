import { type Kysely, sql } from "kysely";
import { addColumns, type Step } from "./ddl.ts";

/** Strapi's logins were matched to the staff by address. This has it tie them by id, after any tasks that still wait. */
async function tieEditors(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ id: string; name: string; email: string; first_id: string }>`
    select id, name, email, (select id from accounts order by created_at limit 1) as first_id
    from accounts where role = 'staff'`.execute(db);
  if (rows.length === 0) return;
  const staff = rows.map(({ id, name, email, first_id }) => ({
    accountId: id,
    fullName: name,
    email,
    isFirst: id === first_id,
  }));
  await sql`insert into cms_tasks (kind, json) values ('tie-editors', ${JSON.stringify({ staff })})`.execute(db);
}

export function logins(): Step[] {
  return [
    ...addColumns("links", "account_id text"),
    "create index links_by_account on links (account_id)",
    "create table closing_accounts (account_id text primary key references accounts (id))",
    tieEditors,

    // What closing an account used to leave behind.
    "delete from attempts where key like 'password:%' or key like 'link:%'",
    `update booking_events set note = null
      where kind in ('discounted', 'paid', 'refunded', 'reversed') and booking_id in (
        select id from bookings where account_id in (select id from accounts where closed_at is not null)
      )`,
  ];
}
