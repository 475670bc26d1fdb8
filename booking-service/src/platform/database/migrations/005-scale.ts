import type { Engine } from "../engine.ts";

/** A running total. `row` is how the SQL refers to a row of the table. */
interface Tally {
  name: string;
  table: string;
  /** The columns that can change it. */
  watches: string;
  day: (row: string) => string;
  amount: (row: string) => string;
}

const indiaMidnight = (instant: string): string => `${instant} - (${instant} + 19800000) % 86400000`;

const TALLIES: Tally[] = [
  {
    name: "bookings",
    table: "bookings",
    watches: "created_at",
    day: (row) => indiaMidnight(`${row}.created_at`),
    amount: () => "1",
  },
  {
    name: "takings",
    table: "bookings",
    watches: "status, total_paise, starts_at",
    day: (row) => indiaMidnight(`${row}.starts_at`),
    amount: (row) => `case when ${row}.status = 'completed' then ${row}.total_paise else 0 end`,
  },
  {
    name: "customers",
    table: "accounts",
    watches: "role, blocked_at, closed_at",
    day: () => "0",
    amount: (row) =>
      `case when ${row}.role = 'customer' and ${row}.blocked_at is null and ${row}.closed_at is null then 1 else 0 end`,
  },
];

function keep(engine: Engine, { name, table, watches, day, amount }: Tally): string[] {
  const add = (row: string, sign: string): string =>
    `insert into tallies (name, day, amount) select '${name}', ${day(row)}, ${sign}(${amount(row)}) where ${amount(row)} <> 0;`;
  const trigger = (suffix: string, event: string, body: string): string[] => {
    const id = `tally_${name}_${suffix}`;
    const head = `create trigger ${id} after ${event} on ${table} for each row`;
    return engine === "sqlite"
      ? [`${head} begin ${body} end`]
      : [
          `create function ${id}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
          `${head} execute function ${id}()`,
        ];
  };
  return [
    `insert into tallies (name, day, amount)
      select '${name}', day, sum(amount) from (select ${day(table)} as day, ${amount(table)} as amount from ${table}) each_row group by day`,
    ...trigger("insert", "insert", add("new", "+")),
    ...trigger("update", `update of ${watches}`, add("old", "-") + add("new", "+")),
  ];
}

export function scale(engine: Engine): string[] {
  const isPostgres = engine === "postgres";
  return [
    "create table editions (id integer primary key check (id = 1), catalogue bigint not null, content bigint not null)",
    "insert into editions values (1, 0, 0)",
    "create table withdrawals (edition bigint not null, post_id text not null, primary key (edition, post_id))",

    "create table tallies (name text not null, day bigint not null, amount bigint not null, folded integer not null default 0)",
    "create index tallies_by_day on tallies (name, day, amount)",
    ...TALLIES.flatMap((tally) => keep(engine, tally)),

    // Sorted by bytes, so that all terms with one beginning are next to each other.
    `create table search_terms (
      term text ${isPostgres ? 'collate "C"' : ""} not null,
      seq bigint not null,
      primary key (term, seq)
    ) ${isPostgres ? "" : "without rowid"}`,
    `insert into search_terms select lower(contact_name), seq from bookings
      union select contact_email, seq from bookings where contact_email is not null
      union select substr(contact_phone, 4), seq from bookings where contact_phone is not null
      union select id, seq from bookings`,

    "drop index bookings_by_start",
    "create index bookings_by_start on bookings (starts_at, ends_at, status)",
    "drop index bookings_by_creation",
    "drop index bookings_by_status",
    "create index bookings_by_status on bookings (status, seq)",
    "create index bookings_open on bookings (ends_at) where status in ('pending', 'confirmed')",
    "drop index drivers_by_city",
    "create index drivers_by_city on drivers (lower(city), name, id)",
    "create index drivers_listed on drivers (available desc, id) where retired_at is null",
    "create index drivers_listed_by_city on drivers (lower(city), available desc, id) where retired_at is null",
    "create index outbox_problems on outbox (status) where last_error is not null",
  ];
}
