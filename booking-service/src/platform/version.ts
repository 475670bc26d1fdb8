import { hash } from "node:crypto";
import { refusal } from "./refusal.ts";

/** `facts` are what one form can change. A digest needs no column, and no write can forget to raise it. */
export function versionOf(facts: object): string {
  const sorted = Object.entries(facts).sort(([first], [second]) => (first < second ? -1 : 1));
  return hash("sha256", JSON.stringify(sorted), "base64url").slice(0, 16);
}

/** Call it under the record's lock. An edit that is sent twice finds the record as it wanted it, and passes. */
export function refuseIfStale<Facts extends object>(
  openedVersion: string | undefined,
  current: Facts,
  wanted?: Facts,
): void {
  if (openedVersion && ![openedVersion, wanted && versionOf(wanted)].includes(versionOf(current)))
    throw refusal("changed_meanwhile");
}
