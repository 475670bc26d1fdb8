import type { Step } from "./ddl.ts";

export function gateway(): Step[] {
  return [
    `create table gateway_state (
      id integer primary key,
      paused_until bigint not null,
      pause_ms bigint not null,
      refunds_check_at bigint not null,
      refunds_seen_until bigint
    )`,
    "insert into gateway_state (id, paused_until, pause_ms, refunds_check_at) values (1, 0, 0, 0)",
  ];
}
