import type { Engine } from "../engine.ts";
import { addColumns, serialKey } from "./ddl.ts";

export function phones(engine: Engine): string[] {
  const bytes = engine === "postgres" ? "bytea" : "blob";
  return [
    ...addColumns(
      "outbox",
      "channel text not null default 'mail'",
      "lane text not null default 'mail'",
      "topic text",
      "provider_id text",
      "unanswered integer not null default 0",
      "whatsapp_error text",
    ),
    "create index outbox_due on outbox (lane, due_at, id) where status = 'waiting'",
    "create index outbox_by_provider on outbox (provider_id) where provider_id is not null",
    "create index outbox_texts on outbox (recipient) where topic is not null",

    `create table consents (
      phone text primary key,
      answer text not null,
      at bigint not null,
      reply_id text,
      reply_at bigint not null default 0
    )`,

    ...addColumns("accounts", "proved_phone text"),
    "create unique index accounts_by_proved_phone on accounts (proved_phone) where proved_phone is not null",
    `create table login_codes (
      phone text primary key,
      hash text not null,
      tries integer not null,
      sent_at bigint not null
    )`,

    ...addColumns(
      "bookings",
      "answer_by bigint",
      "watch_at bigint",
      "passed_json text not null default '[]'",
      "set_off_at bigint",
      "reached_at bigint",
      "upi_claim_paise bigint not null default 0",
      "family_version integer not null default 0",
    ),
    "create index bookings_unanswered on bookings (answer_by) where answer_by is not null",
    "create index bookings_to_watch on bookings (watch_at) where watch_at is not null",
    "create index bookings_upi_claimed on bookings (upi_claim_paise) where upi_claim_paise > 0",

    ...addColumns("drivers", "link_version integer not null default 0"),
    `create table leave_requests (
      id ${serialKey(engine)},
      driver_id bigint not null references drivers (id) on delete cascade,
      starts_at bigint not null,
      ends_at bigint not null,
      reason text not null,
      refused integer not null default 0,
      unique (driver_id, starts_at, ends_at)
    )`,

    `create table applications (
      id ${serialKey(engine)},
      digest text not null unique,
      city text not null,
      details_json text not null,
      photo ${bytes} not null,
      licence ${bytes} not null,
      created_at bigint not null
    )`,
  ];
}
