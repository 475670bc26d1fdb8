import type { Step } from "./ddl.ts";

export function logins(): Step[] {
  return [];
}
