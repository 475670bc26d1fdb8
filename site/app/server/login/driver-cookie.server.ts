import { loginCookie, readCookie } from "~/server/http/cookies.server.ts";

/** The longest that a browser keeps one. Each visit renews it. */
const cookie = loginCookie("driver", { maxAge: 400 * 24 * 60 * 60 });

/** The token of the link to a driver's own page, if this browser has opened one. */
export async function driverToken(request: Request): Promise<string | undefined> {
  const token = await readCookie(cookie, request);
  return typeof token === "string" && token ? token : undefined;
}

export function driverCookie(token: string): Promise<string> {
  return cookie.serialize(token);
}
