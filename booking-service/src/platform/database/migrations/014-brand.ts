import type { Engine } from "../engine.ts";

export function brand(engine: Engine): string[] {
  return [
    "create table brand (id integer primary key, json text not null)",
    `create table brand_files (
      name text primary key,
      picture_id text not null,
      width integer not null,
      height integer not null,
      pale integer not null,
      bytes ${engine === "postgres" ? "bytea" : "blob"} not null,
      drafted_at bigint
    )`,
  ];
}
