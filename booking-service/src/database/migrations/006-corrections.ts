import type { Step } from "./ddl.ts";

export function corrections(): Step[] {
  return [];
}
