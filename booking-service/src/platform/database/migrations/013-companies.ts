import type { Engine } from "../engine.ts";
import { addColumns, serialKey } from "./ddl.ts";

/** A month's invoice has no booking of its own, and SQLite can drop a `not null` only by making the table again. */
const DOCUMENTS_WITHOUT_BOOKING: Record<Engine, string[]> = {
  postgres: ["alter table documents alter column booking_id drop not null"],
  sqlite: [
    `create table new_documents (
      id integer primary key autoincrement,
      series text not null,
      year text not null,
      serial integer not null,
      booking_id text references bookings (id),
      json text not null,
      issued_at bigint not null,
      unique (series, year, serial)
    )`,
    "insert into new_documents select id, series, year, serial, booking_id, json, issued_at from documents",
    "drop table documents",
    "alter table new_documents rename to documents",
    "create index documents_by_booking on documents (booking_id, id)",
    "create index documents_by_time on documents (issued_at)",
    ...["update", "delete"].map(
      (change) =>
        `create trigger documents_no_${change} before ${change} on documents begin select raise(abort, 'append_only'); end`,
    ),
  ],
};

export function companies(engine: Engine): string[] {
  const serial = serialKey(engine);
  return [
    `create table companies (
      id ${serial},
      kind text not null,
      identity text not null unique,
      name text not null,
      gstin text,
      address text,
      state text,
      email text,
      phone text,
      discount_percent integer not null default 0,
      tariffs_json text not null default '[]',
      credit_days integer not null,
      credit_limit_paise bigint,
      search_text text not null
    )`,
    `create table bookers (
      id ${serial},
      company_id bigint not null references companies (id) on delete cascade,
      name text not null,
      contact text not null unique
    )`,
    "create index bookers_by_company on bookers (company_id)",

    ...DOCUMENTS_WITHOUT_BOOKING[engine],
    ...addColumns("documents", "company_id bigint references companies (id)", "invoice_id bigint"),
    "create index documents_by_company on documents (company_id, issued_at) where company_id is not null",
    "create index documents_by_invoice on documents (invoice_id) where invoice_id is not null",

    `create table invoices (
      id bigint primary key references documents (id),
      company_id bigint not null references companies (id),
      month text not null,
      number text not null,
      trips integer not null,
      issued_at bigint not null,
      due_at bigint not null,
      total_paise bigint not null,
      billed_paise bigint not null,
      settled_paise bigint not null default 0,
      withdrawn integer not null default 0
    )`,
    "create index invoices_by_company on invoices (company_id, id)",
    "create index invoices_open on invoices (company_id, id) where billed_paise <> settled_paise",

    `create table receipts (
      id ${serial},
      company_id bigint not null references companies (id),
      kind text not null,
      amount_paise bigint not null,
      tds_paise bigint not null,
      method text not null,
      reference text not null,
      received_on text not null,
      request_key text not null,
      at bigint not null,
      reversed_at bigint,
      unique (company_id, request_key)
    )`,
    ...addColumns(
      "entries",
      "invoice_id bigint references invoices (id)",
      "receipt_id bigint references receipts (id)",
    ),
    "create index entries_by_receipt on entries (receipt_id) where receipt_id is not null",

    `create table payouts (id ${serial}, version text not null unique, reference text not null, at bigint not null)`,
    ...addColumns("entries", "payout_id bigint references payouts (id)"),
    "create index entries_by_payout on entries (payout_id) where payout_id is not null",

    "create table books (id integer primary key, locked_month text, ledgers_json text not null)",
    "insert into books values (1, null, '{}')",

    `create table series (
      id ${serial},
      kind text not null,
      weekdays_json text not null,
      until text not null,
      skipped_json text not null,
      driver_id bigint not null,
      by_customer integer not null,
      news_json text,
      revision integer not null default 0
    )`,

    ...addColumns(
      "bookings",
      "company_id bigint references companies (id)",
      "company_reference text not null default ''",
      "invoice_id bigint references invoices (id)",
      "series_id bigint references series (id)",
      "series_day text",
    ),
    "create index bookings_by_company on bookings (company_id, starts_at) where company_id is not null",
    `create index bookings_to_invoice on bookings (company_id, starts_at)
      where company_id is not null and invoice_id is null and status <> 'cancelled' and status <> 'no_show'`,
    "create index bookings_by_invoice on bookings (invoice_id) where invoice_id is not null",
    "create index bookings_by_series on bookings (series_id, seq) where series_id is not null",
  ];
}
