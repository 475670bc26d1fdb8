import type { Engine } from "../engine.ts";
import { addColumns, serialKey } from "./ddl.ts";

/**
 * Earlier history names only an account, which may since have joined or left the staff. Someone acted as a customer
 * if it is a thing that a customer can do and the booking is theirs. All staff were as owners are.
 */
const ACTED_AS = `case
  when kind in ('joined_account', 'rated', 'held') then 'customer'
  when kind in ('confirmed', 'cancelled', 'moved', 'billing_changed', 'contact_changed')
    and actor_id = (select account_id from bookings where bookings.id = booking_events.booking_id) then 'customer'
  else 'owner'
end`;

export function roles(engine: Engine): string[] {
  return [
    ...addColumns("accounts", "staff_role text", "cities_json text", "awaits_strapi integer not null default 0"),
    "update accounts set staff_role = 'owner' where role = 'staff'",
    ...addColumns("links", "staff_role text", "cities_json text"),
    "update links set staff_role = 'owner' where purpose = 'invite'",

    ...addColumns("booking_events", "acted_as text", "driver_id bigint", "phrase_json text"),
    `update booking_events set acted_as = ${ACTED_AS} where actor_id is not null`,
    ...addColumns("bookings", "lapsed integer not null default 0"),

    `create table change_log (
      id ${serialKey(engine)},
      topic text not null,
      actor_id text not null references accounts (id),
      actor_name text not null,
      acted_as text not null,
      search_text text not null,
      summary_json text not null,
      details_json text not null,
      booking_id text references bookings (id),
      at bigint not null
    )`,
    "create index change_log_by_topic on change_log (topic, id)",

    "alter table bookings rename column standing to dues_status",
    "alter table editions rename to cache_versions",
    "alter table withdrawals rename column edition to cache_version",
  ];
}
