// Derived from a secret, so none of them is stored and a copy of the database gives none away.

import { createHmac } from "node:crypto";
import type { ServiceSettings } from "./settings.ts";

type Secret = Pick<ServiceSettings, "AUTH_SECRET">;
type JobKey = { id: string; jobVersion: number };
type TripKey = { id: string; linkVersion: number };

function sign({ AUTH_SECRET }: Secret, ...parts: (string | number)[]): Buffer {
  return createHmac("sha256", AUTH_SECRET).update(parts.join(" ")).digest();
}

/** The first link is signed without its version, so that those sent before there were versions still work. */
export function guestToken(secret: Secret, { id, linkVersion }: TripKey): string {
  return id + sign(secret, "guest", id, ...(linkVersion > 0 ? [linkVersion] : [])).toString("hex", 0, 16);
}

/** It also ends with the customer's own link, as whoever held that could have made this one. */
export function familyToken(
  secret: Secret,
  { id, linkVersion, familyVersion }: TripKey & { familyVersion: number },
): string {
  return id + sign(secret, "family", id, linkVersion, familyVersion).toString("hex", 0, 16);
}

export function driverPageToken(secret: Secret, id: number, linkVersion: number): string {
  return `${id}-${sign(secret, "driver", id, linkVersion).toString("hex", 0, 20)}`;
}

/**
 * `jobVersion` goes up with each new driver, which ends the last one's link and code. Replacing a driver's own link, as
 * for a lost phone, ends those of their jobs too.
 */
export function jobToken(
  secret: Secret,
  { id, jobVersion, driverLinkVersion }: JobKey & { driverLinkVersion: number },
): string {
  const versions = driverLinkVersion > 0 ? [jobVersion, driverLinkVersion] : [jobVersion];
  return id + sign(secret, "job", id, ...versions).toString("hex", 0, 16);
}

/** MSG91 signs nothing, so its reports come to an address that only it is told. */
export function smsReportKey(secret: Secret): string {
  return sign(secret, "sms reports").toString("hex", 0, 20);
}

/** Six digits are soon tried, so what is stored of them depends on the secret too. */
export function loginCodeHash(secret: Secret, phone: string, code: string): string {
  return sign(secret, "login", phone, code).toString("hex");
}

export function startCode(secret: Secret, { id, jobVersion }: JobKey): string {
  return String(sign(secret, "code", id, jobVersion).readUInt32BE() % 10_000).padStart(4, "0");
}

/** Unchecked: it only says where to look. */
export function bookingIdIn(token: string): string {
  return /^[\da-f-]{36}/.exec(token)?.[0] ?? "";
}

/** The customer's page: under their account or, for a guest, behind the private link. */
export function bookingPath(secret: Secret, booking: TripKey, forGuest: boolean): string {
  return forGuest ? `/trip/${guestToken(secret, booking)}` : `/bookings/${booking.id}`;
}
