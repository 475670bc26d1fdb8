import { SESSION_DAYS } from "@drivesaathi/shared/api/schemas/account";
import { clearCookie, loginCookie, readCookie } from "~/server/http/cookies.server.ts";
import { oncePerVisit, type Visit } from "~/server/http/visit.server.ts";

const cookie = loginCookie("session", { maxAge: SESSION_DAYS * 24 * 60 * 60 });

export const sessionToken = oncePerVisit(async ({ request }): Promise<string | undefined> => {
  const token = await readCookie(cookie, request);
  return typeof token === "string" && token ? token : undefined;
});

export function sessionCookie(token: string): Promise<string> {
  return cookie.serialize(token);
}

/** The visit as it will be once the browser has this session's cookie. */
export async function withSession({ request, context }: Visit, token: string): Promise<Visit> {
  return {
    request: new Request(request.url, { headers: { Cookie: await sessionCookie(token) } }),
    context: { ...context },
  };
}

export function clearSessionCookie(): Promise<string> {
  return clearCookie(cookie);
}
