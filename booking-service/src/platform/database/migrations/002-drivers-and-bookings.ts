import type { Engine } from "../engine.ts";
import { serialKey } from "./ddl.ts";

// A driver's holds never overlap, so only the last one to start before the new one ends can collide with it.
// That is one index seek, however many holds there are.
const SQLITE_OVERLAP_CHECK = `begin
  select raise(abort, 'holds_never_overlap') where (
    select ends_at from holds
    where driver_id = new.driver_id and starts_at < new.ends_at and id is not new.id
    order by starts_at desc limit 1
  ) > new.starts_at;
end`;

const OVERLAP_GUARANTEE: Record<Engine, string[]> = {
  sqlite: [
    `create trigger holds_insert before insert on holds ${SQLITE_OVERLAP_CHECK}`,
    `create trigger holds_update before update of driver_id, starts_at, ends_at on holds ${SQLITE_OVERLAP_CHECK}`,
  ],
  // The driver is compared as a one-value range, so that no extension has to be installed.
  postgres: [
    `alter table holds add constraint holds_never_overlap exclude using gist (
      int8range(driver_id, driver_id, '[]') with &&, int8range(starts_at, ends_at) with &&
    )`,
  ],
};

export function driversAndBookings(engine: Engine): string[] {
  const serial = serialKey(engine);
  return [
    `create table drivers (
      id ${serial},
      name text not null,
      age integer not null,
      city text not null,
      experience_years integer not null,
      rating_tenths integer,
      hourly_rate_paise integer not null check (hourly_rate_paise >= 0),
      daily_rate_paise integer not null check (daily_rate_paise >= 0),
      languages_json text not null,
      vehicle_types_json text not null,
      available integer not null,
      photo_url text,
      description text not null,
      search_text text not null,
      sample integer not null
    )`,
    "create index drivers_by_city on drivers (lower(city))",

    `create table bookings (
      seq ${serial},
      id text not null unique,
      account_id text references accounts (id),
      driver_id bigint not null references drivers (id),
      status text not null,
      contact_name text not null,
      contact_email text,
      contact_phone text,
      booking_type text not null,
      duration integer not null,
      starts_at bigint not null,
      ends_at bigint not null,
      pickup_location text not null,
      dropoff_location text not null,
      special_requests text not null,
      hourly_rate_paise integer not null,
      daily_rate_paise integer not null,
      total_paise bigint not null,
      request_key text,
      request_digest text not null,
      created_at bigint not null,
      updated_at bigint not null,
      cancelled_at bigint
    )`,
    "create index bookings_by_account on bookings (account_id, seq)",
    "create index bookings_by_account_status on bookings (account_id, status, ends_at)",
    "create unique index bookings_by_request_key on bookings (account_id, request_key)",

    `create table booking_events (
      seq ${serial},
      booking_id text not null references bookings (id),
      kind text not null,
      actor_id text references accounts (id),
      at bigint not null
    )`,
    "create index booking_events_by_booking on booking_events (booking_id, seq)",

    `create table holds (
      id ${serial},
      driver_id bigint not null references drivers (id),
      starts_at bigint not null,
      ends_at bigint not null,
      booking_id text references bookings (id),
      check (ends_at > starts_at)
    )`,
    "create index holds_by_driver on holds (driver_id, starts_at, ends_at)",
    "create index holds_by_booking on holds (booking_id)",
    ...OVERLAP_GUARANTEE[engine],
  ];
}
