import { hash, timingSafeEqual } from "node:crypto";

/** Takes as long whichever character differs. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", expected, "buffer"));
}
