import { redirect } from "@remix-run/node";
import { clearDraft } from "~/server/forms/draft-cookies.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { clearSessionCookie } from "./session-cookie.server.ts";

/** The browser forgets the session even when the service cannot be told. */
export async function logOutTo(visit: Visit, path: string): Promise<Response> {
  await callService(visit, "logOut");
  return redirect(path, { headers: setCookies(await clearSessionCookie(), ...(await clearDraft())) });
}
