import type { Engine } from "../engine.ts";
import { addColumns, serialKey } from "./ddl.ts";

function appendOnly(engine: Engine, table: string): string[] {
  return engine === "postgres"
    ? [
        `create trigger ${table}_append_only before update or delete on ${table} for each row execute function refuse_change()`,
      ]
    : ["update", "delete"].map(
        (change) =>
          `create trigger ${table}_no_${change} before ${change} on ${table} begin select raise(abort, 'append_only'); end`,
      );
}

const REFUSE_CHANGE =
  "create function refuse_change() returns trigger language plpgsql as $$ begin raise exception 'append_only'; end $$";

export function money(engine: Engine): string[] {
  const serial = serialKey(engine);
  return [
    ...addColumns("drivers", "share_percent integer not null default 0"),
    ...addColumns("outbox", "document_id bigint"),
    ...addColumns(
      "bookings",
      "terms_json text not null default '{}'",
      "share_percent integer not null default 0",
      "billing_name text",
      "billing_address text",
      "billing_state text",
      "billing_gstin text",
      "pay_by bigint",
      "moved_late integer not null default 0",
      "kept_paise bigint not null default 0",
      "job_news text",
      "job_version integer not null default 0",
      "trip_started_at bigint",
      "trip_ended_at bigint",
      "duty_hours integer",
      "tolls_paise bigint not null default 0",
      "parking_paise bigint not null default 0",
      "bill_closed_at bigint",
      "standing text",
    ),
    "create index bookings_unseen on bookings (starts_at) where job_news is not null",
    "create index bookings_unsettled on bookings (standing) where standing is not null",

    `create table entries (
      id ${serial},
      kind text not null,
      amount_paise bigint not null check (amount_paise <> 0),
      booking_id text references bookings (id),
      driver_id bigint references drivers (id),
      method text,
      reference text not null default '',
      once_key text unique,
      actor_id text references accounts (id),
      at bigint not null
    )`,
    "create index entries_by_booking on entries (booking_id, id)",
    "create index entries_by_driver on entries (driver_id, id) where driver_id is not null",
    "create index entries_settlements on entries (driver_id, id) where kind = 'settlement'",
    "create index entries_by_time on entries (at)",

    `create table documents (
      id ${serial},
      series text not null,
      year text not null,
      serial integer not null,
      booking_id text not null references bookings (id),
      json text not null,
      issued_at bigint not null,
      unique (series, year, serial)
    )`,
    "create index documents_by_booking on documents (booking_id, id)",
    "create index documents_by_time on documents (issued_at)",
    "create table numbering_lock (id integer primary key)",
    "insert into numbering_lock values (1)",

    ...(engine === "postgres" ? [REFUSE_CHANGE] : []),
    ...appendOnly(engine, "entries"),
    ...appendOnly(engine, "documents"),

    `create table payment_links (
      id text primary key,
      booking_id text not null references bookings (id),
      amount_paise bigint not null,
      url text not null,
      for_guest integer not null,
      status text not null,
      expires_at bigint not null,
      check_at bigint
    )`,
    "create index payment_links_by_booking on payment_links (booking_id)",
    "create index payment_links_to_check on payment_links (check_at) where check_at is not null",

    `create table refunds (
      id text primary key,
      booking_id text not null references bookings (id),
      payment_id text not null,
      amount_paise bigint not null,
      status text not null,
      gateway_id text,
      attempts integer not null default 0,
      due_at bigint,
      last_error text,
      created_at bigint not null
    )`,
    "create index refunds_by_booking on refunds (booking_id)",
    "create index refunds_to_send on refunds (due_at) where due_at is not null",
  ];
}
