import type { Step } from "./ddl.ts";

export function gateway(): Step[] {
  return [];
}
