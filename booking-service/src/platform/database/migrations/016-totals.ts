import type { Engine } from "../engine.ts";
import { addColumns, serialKey } from "./ddl.ts";

const indiaMidnight = (instant: string): string => `${instant} - (${instant} + 19800000) % 86400000`;

function trigger(engine: Engine, name: string, event: string, when: string, body: string): string[] {
  const head = `create trigger ${name} after ${event} for each row when (${when})`;
  return engine === "sqlite"
    ? [`${head} begin ${body} end`]
    : [
        `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
        `${head} execute function ${name}()`,
      ];
}

const MONTHS_KINDS = "('charge', 'discount', 'payment', 'refund', 'tds')";

function monthsMoney(engine: Engine): string[] {
  return [
    `insert into tallies (name, day, amount, folded)
      select kind, ${indiaMidnight("at")}, sum(amount_paise), 1 from entries where kind in ${MONTHS_KINDS} group by 1, 2`,
    ...trigger(
      engine,
      "tally_entries",
      "insert on entries",
      `new.kind in ${MONTHS_KINDS}`,
      `insert into tallies (name, day, amount) values (new.kind, ${indiaMidnight("new.at")}, new.amount_paise);`,
    ),
    "create index entries_movements on entries (at, id) where kind in ('payment', 'refund')",
  ];
}

const COLLECTABLE = `(
  select coalesce(sum(case when kind in ('charge', 'refund') then amount_paise when kind in ('discount', 'payment') then -amount_paise end), 0)
  from entries where booking_id = bookings.id
) - uncredited_paise`;

function dues(engine: Engine): string[] {
  const add = (row: string, sign: string): string =>
    `insert into tallies (name, day, amount) values ('dues', ${indiaMidnight(`${row}.ends_at`)}, ${sign}${row}.collectable_paise);`;
  return [
    ...addColumns("bookings", "collectable_paise bigint not null default 0"),
    ...trigger(
      engine,
      "tally_dues",
      "update of collectable_paise, ends_at on bookings",
      "old.collectable_paise <> 0 or new.collectable_paise <> 0",
      add("old", "-") + add("new", "+"),
    ),
    `update bookings set collectable_paise = ${COLLECTABLE}
      where dues_status in ('due', 'to_credit') and (bill_closed_at is not null or status || '' in ('cancelled', 'no_show'))
        and ${COLLECTABLE} > 0`,
    `create index bookings_dues_listed on bookings ((dues_status in ('owed', 'to_credit')) desc, starts_at)
      where dues_status is not null`,
  ];
}

/** An entry that undoes a settlement has a key, and the opposite amount. */
const ofSide = (sign: ">" | "<", amount: string): string =>
  `coalesce(sum(case when (case when once_key is null then amount_paise else -amount_paise end) ${sign} 0 then ${amount} end), 0)`;
const ONE = "case when once_key is null then 1 else -1 end";

function payouts(): string[] {
  const totals = ["settlements", "paid", "paid_paise", "collected", "collected_paise"];
  return [
    "drop index entries_by_payout",
    "create index entries_by_payout on entries (payout_id, id) where payout_id is not null",
    ...addColumns("payouts", ...totals.map((name) => `${name} bigint not null default 0`)),
    `update payouts set (${totals.join(", ")}) = (
      select count(*) - count(once_key), ${ofSide(">", ONE)}, ${ofSide(">", "amount_paise")},
        ${ofSide("<", ONE)}, ${ofSide("<", "-amount_paise")}
      from entries where payout_id = payouts.id
    )`,
    "create index drivers_by_balance on drivers ((balance_paise = 0), name, id)",
    "create index drivers_unsettled on drivers (balance_paise) where balance_paise <> 0",
  ];
}

function companiesAndCustomers(engine: Engine): string[] {
  const buyer = engine === "sqlite" ? "json_extract(json, '$.buyer.name')" : "documents.json::json #>> '{buyer,name}'";
  return [
    ...addColumns("invoices", "buyer_name text not null default ''"),
    `update invoices set buyer_name = (select ${buyer} from documents where documents.id = invoices.id)`,
    "create index documents_of_companies on documents (issued_at, invoice_id, id, company_id) where company_id is not null",
    "create index entries_of_companies on entries (at, invoice_id, receipt_id) where receipt_id is not null",
    "drop index bookings_to_invoice",
    `create index bookings_to_invoice on bookings (company_id, starts_at, bill_closed_at, total_paise)
      where company_id is not null and invoice_id is null and status <> 'cancelled' and status <> 'no_show'`,
    "create index companies_by_name on companies (search_text, id)",
    "create index accounts_by_name on accounts (role, lower(name))",
    "create index accounts_by_phone on accounts (phone) where phone is not null",
  ];
}

const isOver = (row: string): string => `${row}.status not in ('pending', 'confirmed')`;

/** One booking stands for all of its customer's. */
export const QUEUE_EVERY_CUSTOMER = `insert into report_changes (seq)
  select min(seq) from bookings where ${isOver("bookings")} group by coalesce(contact_phone, account_id, contact_email, id)`;

function report(engine: Engine): string[] {
  const figures = "trips hours days takings_paise cancellations no_shows customers repeat_customers".split(" ");
  const firstDay = `(select min(${indiaMidnight("starts_at")}) from bookings where driver_id = drivers.id)`;
  const bringForward = `update drivers set first_day = ${indiaMidnight("new.starts_at")}
    where id = new.driver_id and (first_day is null or first_day > new.starts_at);`;
  return [
    `create table report_figures (
      kind text not null,
      month integer not null,
      name text not null,
      since integer not null,
      ${figures.map((name) => `${name} bigint not null`).join(", ")},
      primary key (kind, month, name, since)
    ) ${engine === "sqlite" ? "without rowid" : ""}`,
    `create table report_parts (
      seq ${engine === "sqlite" ? "integer" : "bigint"} primary key,
      first_seq bigint not null,
      json text not null
    )`,
    "create index report_parts_by_customer on report_parts (first_seq)",
    `create table report_changes (id ${serialKey(engine)}, seq bigint not null)`,
    "create table report_lock (id integer primary key)",
    "insert into report_lock values (1)",
    QUEUE_EVERY_CUSTOMER,
    // A booking is made pending or confirmed, so only a change can bring it into the report.
    ...trigger(
      engine,
      "report_booking",
      `update of status, total_paise, starts_at, booking_type, duration, driver_id, contact_phone, account_id,
        contact_email, lapsed, series_id, series_day on bookings`,
      `${isOver("old")} or ${isOver("new")}`,
      "insert into report_changes (seq) values (new.seq);",
    ),
    ...trigger(
      engine,
      "report_city",
      "update of city on drivers",
      "old.city <> new.city",
      "insert into report_changes (seq) select seq from bookings where driver_id = new.id;",
    ),

    ...addColumns("drivers", "first_day bigint"),
    `update drivers set first_day = ${firstDay}`,
    "create index drivers_by_first_day on drivers (city, first_day, retired_at)",
    ...trigger(engine, "first_day_insert", "insert on bookings", "true", bringForward),
    ...trigger(
      engine,
      "first_day_update",
      "update of driver_id, starts_at on bookings",
      "old.driver_id <> new.driver_id or old.starts_at <> new.starts_at",
      `update drivers set first_day = ${firstDay} where id = old.driver_id and first_day = ${indiaMidnight("old.starts_at")};
      ${bringForward}`,
    ),
  ];
}

export function totals(engine: Engine): string[] {
  return [...monthsMoney(engine), ...dues(engine), ...payouts(), ...companiesAndCustomers(engine), ...report(engine)];
}
