import type { Engine } from "../engine.ts";

/** The first four tables have the columns that better-auth expects. */
export function accounts(engine: Engine): string[] {
  const date = engine === "postgres" ? "timestamptz" : "date";
  const boolean = engine === "postgres" ? "boolean" : "integer";
  return [
    `create table accounts (
      id text primary key,
      name text not null,
      email text not null unique,
      email_verified ${boolean} not null default false,
      image text,
      role text not null default 'customer' check (role in ('customer', 'staff')),
      notice_accepted_at bigint,
      created_at ${date} not null,
      updated_at ${date} not null
    )`,
    "create index accounts_by_role on accounts (role)",

    `create table credentials (
      id text primary key,
      user_id text not null references accounts (id) on delete cascade,
      account_id text not null,
      provider_id text not null,
      password text,
      access_token text,
      refresh_token text,
      id_token text,
      access_token_expires_at ${date},
      refresh_token_expires_at ${date},
      scope text,
      created_at ${date} not null,
      updated_at ${date} not null
    )`,
    "create index credentials_by_user on credentials (user_id)",

    `create table sessions (
      id text primary key,
      user_id text not null references accounts (id) on delete cascade,
      token text not null unique,
      expires_at ${date} not null,
      ip_address text,
      user_agent text,
      created_at ${date} not null,
      updated_at ${date} not null
    )`,
    "create index sessions_by_user on sessions (user_id)",

    `create table verifications (
      id text primary key,
      identifier text not null,
      value text not null,
      expires_at ${date} not null,
      created_at ${date} not null,
      updated_at ${date} not null
    )`,
    "create index verifications_by_identifier on verifications (identifier)",

    "create table attempts (key text primary key, count integer not null, window_ends_at bigint not null)",
    "create index attempts_by_window on attempts (window_ends_at)",

    "create table setup_steps (name text primary key)",
  ];
}
