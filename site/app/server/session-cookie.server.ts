import { SESSION_DAYS } from "@drivesaathi/shared/schemas/account";
import { clearCookie, readCookie, signedCookie } from "./cookies.server.ts";
import { oncePerVisit } from "./visit.server.ts";

const cookie = signedCookie("session", { maxAge: SESSION_DAYS * 24 * 60 * 60 });

export const sessionToken = oncePerVisit(async ({ request }): Promise<string | undefined> => {
  const token = await readCookie(cookie, request);
  return typeof token === "string" && token ? token : undefined;
});

export function sessionCookie(token: string): Promise<string> {
  return cookie.serialize(token);
}

export function clearSessionCookie(): Promise<string> {
  return clearCookie(cookie);
}
