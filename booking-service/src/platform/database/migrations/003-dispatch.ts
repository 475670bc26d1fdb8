import type { Engine } from "../engine.ts";
import { addColumns, serialKey } from "./ddl.ts";

export function dispatch(engine: Engine): string[] {
  const serial = serialKey(engine);
  return [
    "create table firm (id integer primary key check (id = 1), json text not null)",

    ...addColumns(
      "accounts",
      "phone text",
      "blocked_at bigint",
      "closed_at bigint",
      "search_text text not null default ''",
    ),
    `create table links (
      id text primary key,
      purpose text not null,
      email text not null,
      full_name text not null,
      expires_at bigint not null
    )`,
    "create index links_by_email on links (email, purpose)",

    ...addColumns(
      "drivers",
      "phone text",
      `gearboxes_json text not null default '["Manual"]'`,
      "weekly_day_off integer",
      "police_verified_on text",
      "licence_number text",
      "licence_key text",
      "licence_expires_on text",
      "retired_at bigint",
      "sample_rating_tenths integer",
      "review_count integer not null default 0",
    ),
    "update drivers set sample_rating_tenths = rating_tenths",
    "create unique index drivers_by_licence on drivers (licence_key)",
    "create index drivers_by_licence_expiry on drivers (licence_expires_on)",
    `create table driver_photos (
      driver_id bigint primary key references drivers (id) on delete cascade,
      webp ${engine === "postgres" ? "bytea" : "blob"} not null
    )`,
    "create table driver_imports (id text primary key, rows_json text not null, created_at bigint not null)",

    `create table time_off (
      id ${serial},
      driver_id bigint not null references drivers (id) on delete cascade,
      starts_at bigint not null,
      ends_at bigint not null,
      reason text not null
    )`,
    "create index time_off_by_driver on time_off (driver_id, ends_at)",
    ...addColumns("holds", "time_off_id bigint references time_off (id) on delete cascade"),
    "create index holds_by_time_off on holds (time_off_id) where time_off_id is not null",

    ...addColumns(
      "bookings",
      "flag text",
      "cancel_reason text",
      "remind_at bigint",
      "revision integer not null default 0",
      "search_text text not null default ''",
    ),
    "update bookings set search_text = lower(id || ' ' || contact_name || ' ' || coalesce(contact_email, '') || ' ' || coalesce(contact_phone, ''))",
    "create index bookings_by_driver on bookings (driver_id, ends_at)",
    "create index bookings_by_start on bookings (starts_at)",
    "create index bookings_by_creation on bookings (created_at)",
    "create index bookings_by_status on bookings (status, ends_at)",
    "create index bookings_flagged on bookings (flag) where flag is not null",
    "create index bookings_to_remind on bookings (remind_at) where remind_at is not null",
    "create index bookings_unclaimed on bookings (contact_email) where account_id is null",
    "create index bookings_by_digest on bookings (request_digest)",
    "drop index bookings_by_request_key",
    "create unique index bookings_by_request_key on bookings (request_key)",
    ...addColumns("booking_events", "note text"),

    `create table reviews (
      id ${serial},
      booking_id text not null unique references bookings (id),
      driver_id bigint not null references drivers (id),
      stars integer not null check (stars between 1 and 5),
      comment text not null,
      author_name text not null,
      hidden integer not null default 0,
      created_at bigint not null
    )`,
    "create index reviews_by_driver on reviews (driver_id, id)",

    `create table outbox (
      id ${serial},
      kind text not null,
      once_key text unique,
      booking_id text,
      recipient text not null,
      subject text not null,
      body text not null,
      calendar text,
      status text not null default 'waiting',
      attempts integer not null default 0,
      due_at bigint not null,
      useful_until bigint,
      last_error text,
      created_at bigint not null
    )`,
    "create index outbox_by_status on outbox (status, due_at)",
    "create index outbox_by_booking on outbox (booking_id)",

    `create table cms_tasks (id ${serial}, kind text not null, json text not null, leased_until bigint not null default 0)`,
  ];
}
