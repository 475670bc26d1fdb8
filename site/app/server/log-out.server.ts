import { redirect } from "@remix-run/node";
import { logOut } from "./booking-service/accounts.server.ts";
import { setCookies } from "./cookies.server.ts";
import { clearDraft } from "./draft-cookies.server.ts";
import { clearSessionCookie } from "./session-cookie.server.ts";
import type { Visit } from "./visit.server.ts";

/** The browser forgets the session even when the service cannot be told. */
export async function logOutTo(visit: Visit, path: string): Promise<Response> {
  await logOut(visit);
  return redirect(path, { headers: setCookies(await clearSessionCookie(), ...(await clearDraft())) });
}
