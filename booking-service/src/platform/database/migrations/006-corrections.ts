import { addColumns } from "./ddl.ts";

const indiaDay = (instant: string): string => `(${instant} + 19800000) / 86400000`;

const totalOf = (kind: string): string =>
  `(select coalesce(sum(amount_paise), 0) from entries where booking_id = bookings.id and kind = '${kind}')`;

/** Discounts given on an earlier day than their bill was closed, which left that day billed for less than nothing. */
const EARLY_DISCOUNTS = `from entries join bookings on bookings.id = entries.booking_id
  where kind = 'discount' and status not in ('cancelled', 'no_show')
  and (bill_closed_at is null or ${indiaDay("at")} < ${indiaDay("bill_closed_at")})`;

export function corrections(): string[] {
  return [
    ...addColumns(
      "bookings",
      "early_start_charged integer not null default 0",
      "duty_by_clock integer not null default 0",
      "free_to_cancel integer not null default 0",
      "charged_paise bigint not null default 0",
      "uncredited_paise bigint not null default 0",
      "wanted_move_json text",
      "late_costs text",
    ),
    `create table earlier_drivers (
      booking_id text not null references bookings (id),
      driver_id bigint not null references drivers (id),
      share_percent integer not null,
      job_version integer not null,
      driven_ms bigint not null,
      part_percent integer,
      tolls_paise bigint not null,
      parking_paise bigint not null,
      late_costs text,
      primary key (booking_id, driver_id)
    )`,

    // A bill that is closed must go on matching its invoice.
    "update bookings set early_start_charged = 1 where bill_closed_at is not null and trip_started_at < starts_at",
    `update bookings set duty_by_clock = 1
      where bill_closed_at is not null and booking_type = 'daily' and duration = 1 and duty_hours is null`,
    `update bookings set charged_paise = kept_paise - ${totalOf("discount")} where kept_paise > ${totalOf("discount")}`,

    // A refund made in Razorpay's dashboard has Razorpay's id for its own.
    `update bookings set uncredited_paise = (
      select coalesce(sum(amount_paise), 0) from refunds where booking_id = bookings.id and id = gateway_id
    ) where id in (select booking_id from refunds where id = gateway_id)
      and (standing = 'due' or status = 'confirmed' or (status = 'completed' and bill_closed_at is null))`,
    "update bookings set standing = 'to_credit' where uncredited_paise > 0 and standing = 'due'",

    `insert into entries (kind, amount_paise, booking_id, at)
      select 'charge', amount_paise, booking_id, at ${EARLY_DISCOUNTS}
      union all
      select 'charge', -amount_paise, booking_id, bill_closed_at ${EARLY_DISCOUNTS} and bill_closed_at is not null`,
  ];
}
