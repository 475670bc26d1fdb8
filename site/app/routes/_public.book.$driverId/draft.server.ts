import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Cookie } from "@remix-run/node";
import { clearCookie, readCookie, signedCookie } from "~/server/cookies.server.ts";
import { pickTrip, type Trip } from "./trip.ts";

// What was typed waits in cookies while the visitor logs in: the site stores nothing, and addresses
// do not belong in a URL. A cookie holds 4 kB, so a long request is compressed and spread over a few.
const CHUNK_LENGTH = 2700;
const CHUNKS = 4;

function draftCookies(driverId: number): Cookie[] {
  return Array.from({ length: CHUNKS }, (_, index) =>
    signedCookie(`draft${index}`, { path: `/book/${driverId}`, maxAge: 3600 }),
  );
}

export function saveDraft(driverId: number, trip: Trip): Promise<string[]> {
  const packed = deflateRawSync(JSON.stringify(trip)).toString("base64url");
  return Promise.all(
    draftCookies(driverId).map((cookie, index) => {
      const chunk = packed.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH);
      return chunk ? cookie.serialize(chunk) : clearCookie(cookie);
    }),
  );
}

export async function readDraft(request: Request, driverId: number): Promise<Trip> {
  const packed = (await Promise.all(draftCookies(driverId).map((cookie) => readCookie(cookie, request)))).join("");
  try {
    return packed ? pickTrip(JSON.parse(inflateRawSync(Buffer.from(packed, "base64url")).toString())) : {};
  } catch {
    // The browser dropped one of the cookies.
    return {};
  }
}

export function clearDraft(driverId: number): Promise<string[]> {
  return Promise.all(draftCookies(driverId).map(clearCookie));
}
