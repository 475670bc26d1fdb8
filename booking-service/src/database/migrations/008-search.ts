import type { Step } from "./ddl.ts";

export function search(): Step[] {
  return [];
}
