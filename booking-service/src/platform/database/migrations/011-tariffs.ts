import type { Engine } from "../engine.ts";
import { addColumns, serialKey } from "./ddl.ts";

/**
 * Each number gets the details of its latest booking, and one that no login has comes first, as a login can type any
 * number. A booking's search text is its id and then what a customer's is.
 */
const CUSTOMERS_OF_BOOKINGS = `insert into customers (phone, name, email, city, search_text, account_id, created_at)
  select latest.contact_phone, latest.contact_name, latest.contact_email, drivers.city, substr(latest.search_text, 38),
    latest.account_id, numbers.created_at
  from (
    select coalesce(max(case when account_id is null then seq end), max(seq)) as seq, min(created_at) as created_at
    from bookings where contact_phone is not null group by contact_phone
  ) numbers
  join bookings latest on latest.seq = numbers.seq
  join drivers on drivers.id = latest.driver_id
  order by numbers.seq`;

const BLOCK_NUMBERS_OF_BLOCKED_LOGINS = `update customers
  set blocked_at = (select blocked_at from accounts where id = customers.account_id)
  where account_id in (select id from accounts where blocked_at is not null)
    and not exists (select 1 from bookings where contact_phone = customers.phone and account_id <> customers.account_id)`;

export function tariffs(engine: Engine): string[] {
  return [
    `create table tariffs (
      id ${serialKey(engine)},
      city text not null,
      trip_type text not null,
      prices_json text not null
    )`,
    "create unique index tariffs_by_city on tariffs (lower(city), trip_type)",

    ...addColumns(
      "bookings",
      "any_driver integer not null default 0",
      "asked_city text",
      "link_version integer not null default 0",
      "trip_type text",
      "gearbox text",
      "vehicle_type text",
    ),
    // With the driver in them, these two tell who has booked in a city without reading a booking.
    "create index bookings_by_phone on bookings (contact_phone, seq, driver_id) where contact_phone is not null",
    "drop index bookings_by_account",
    "create index bookings_by_account on bookings (account_id, seq, driver_id)",

    "alter table driver_imports rename to import_previews",
    ...addColumns("import_previews", "kind text not null default 'drivers'"),

    "create index bookings_started on bookings (status, trip_started_at) where trip_started_at is not null",

    ...addColumns("drivers", "balance_paise bigint not null default 0"),
    `update drivers set balance_paise = (
      select coalesce(sum(case when kind in ('share', 'pass_through') then amount_paise else -amount_paise end), 0)
      from entries where driver_id = drivers.id and kind in ('share', 'pass_through', 'payment', 'advance', 'settlement')
    )`,
    "create index drivers_owing on drivers (balance_paise) where balance_paise < 0",

    ...addColumns(
      "drivers",
      "turn bigint not null default 0",
      "earlier_turn bigint not null default 0",
      "latest_job_id text",
    ),
    "create index drivers_by_turn on drivers (lower(city), turn, id) where retired_at is null",

    `create table customers (
      id ${serialKey(engine)},
      phone text not null unique,
      name text not null,
      email text,
      city text not null default '',
      address text not null default '',
      car text not null default '',
      gearbox text,
      vehicle_type text,
      usual_driver_id bigint,
      barred_json text not null default '[]',
      notes text not null default '',
      search_text text not null,
      account_id text references accounts (id),
      blocked_at bigint,
      created_at bigint not null
    )`,
    "create index customers_by_name on customers (lower(name), id)",
    "create index customers_by_email on customers (email) where email is not null",
    "create index customers_by_account on customers (account_id) where account_id is not null",
    CUSTOMERS_OF_BOOKINGS,
    BLOCK_NUMBERS_OF_BLOCKED_LOGINS,

    ...addColumns("outbox", "to_erase integer not null default 0"),
    "create index outbox_to_erase on outbox (status) where to_erase = 1",
    `update outbox set to_erase = 1
      where booking_id in (select id from bookings where account_id in (select account_id from closing_accounts))`,
    "drop table closing_accounts",
  ];
}
