import type { Account, Role } from "@drivesaathi/shared/api/schemas/account";
import { json, redirect } from "@remix-run/node";
import { typedInBrowser } from "~/server/forms/unsent-form.server.ts";
import { oncePerVisit, type Visit } from "~/server/http/visit.server.ts";
import { orNull, type Reply } from "~/server/reply.server.ts";
import { fetchAccount } from "~/server/service/accounts.server.ts";
import { LOGIN_HEADER } from "~/shell/held-requests.ts";
import { loginPath } from "./return-to.server.ts";
import { sessionToken } from "./session-cookie.server.ts";

/** Who is visiting: null for nobody, and a failed reply when the booking service cannot say. */
export const currentAccount = oncePerVisit(async (visit): Promise<Reply<Account | null>> => {
  if (!(await sessionToken(visit))) return { ok: true, value: null };
  const reply = await fetchAccount(visit);
  return !reply.ok && reply.problem.code === "login_required" ? { ok: true, value: null } : reply;
});

/** For what a page shows, never for what it allows. */
export async function currentRole(visit: Visit): Promise<Role | null> {
  const { sharedBy } = visit.context;
  return sharedBy === undefined ? (orNull(await currentAccount(visit))?.role ?? null) : sharedBy;
}

function pathOf({ request }: Visit): string {
  const url = new URL(request.url);
  return url.pathname + url.search;
}

/** Whoever is turned away keeps what they typed: in the page with JavaScript (see held-requests.ts), or else in the answer. */
async function requireLogin(visit: Visit, loginPage: "/login" | "/admin/login", role?: Role): Promise<Account> {
  const reply = await currentAccount(visit);
  const account = orNull(reply);
  if (account && (!role || account.role === role)) return account;

  const unsent = await typedInBrowser(visit);
  if (!reply.ok) throw json({ ...reply.problem, unsent }, reply.problem.status);
  if (unsent) throw json({ unsent: { ...unsent, loginPage } }, 401);
  throw redirect(loginPath(loginPage, pathOf(visit)), { headers: { [LOGIN_HEADER]: loginPage } });
}

export function requireAccount(visit: Visit): Promise<Account> {
  return requireLogin(visit, "/login");
}

export function requireStaff(visit: Visit): Promise<Account> {
  return requireLogin(visit, "/admin/login", "staff");
}
