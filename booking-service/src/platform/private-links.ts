// Derived from a secret, so none of them is stored and a copy of the database gives none away.

import { createHmac } from "node:crypto";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import { refusal } from "./refusal.ts";
import type { ServiceSettings } from "./settings.ts";

type Secret = Pick<ServiceSettings, "AUTH_SECRET">;
type JobKey = { id: string; jobVersion: number };

function sign({ AUTH_SECRET }: Secret, ...parts: (string | number)[]): Buffer {
  return createHmac("sha256", AUTH_SECRET).update(parts.join(" ")).digest();
}

function guestToken(secret: Secret, id: string): string {
  return id + sign(secret, "guest", id).toString("hex", 0, 16);
}

/** `jobVersion` goes up with each new driver, which ends the last one's link and code. */
export function jobToken(secret: Secret, { id, jobVersion }: JobKey): string {
  return id + sign(secret, "job", id, jobVersion).toString("hex", 0, 16);
}

export function startCode(secret: Secret, { id, jobVersion }: JobKey): string {
  return String(sign(secret, "code", id, jobVersion).readUInt32BE() % 10_000).padStart(4, "0");
}

/** Unchecked: it only says where to look. */
export function bookingIdIn(token: string): string {
  return /^[\da-f-]{36}/.exec(token)?.[0] ?? "";
}

export function requireGuestBookingId(secret: Secret, token: string): string {
  const id = bookingIdIn(token);
  if (!sameSecret(token, guestToken(secret, id))) throw refusal("not_found.booking");
  return id;
}

/** The customer's page: under their account or, for a guest, behind the private link. */
export function bookingPath(secret: Secret, id: string, forGuest: boolean): string {
  return forGuest ? `/trip/${guestToken(secret, id)}` : `/bookings/${id}`;
}
