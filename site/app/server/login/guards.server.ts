import type { Account, Role } from "@drivesaathi/shared/api/schemas/account";
import { toProblem } from "@drivesaathi/shared/api/to-problem";
import { can, type Permission } from "@drivesaathi/shared/domain/permissions";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { json, redirect } from "@remix-run/node";
import { typedInBrowser } from "~/server/forms/unsent-form.server.ts";
import { requestedPath, withQuery } from "~/server/http/read-query.server.ts";
import { oncePerVisit, type Visit } from "~/server/http/visit.server.ts";
import { orNull, type Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { LOGIN_HEADER } from "~/shell/held-requests.ts";
import { loginPath } from "./return-to.server.ts";
import { sessionToken } from "./session-cookie.server.ts";

/** Who is visiting: null for nobody, and a failed reply when the booking service cannot say. */
export const currentAccount = oncePerVisit(async (visit): Promise<Reply<Account | null>> => {
  if (!(await sessionToken(visit))) return { ok: true, value: null };
  const reply = await callService(visit, "showAccount");
  return !reply.ok && reply.problem.code === "login_required" ? { ok: true, value: null } : reply;
});

/** For what a page shows, never for what it allows. */
export async function currentRole(visit: Visit): Promise<Role | null> {
  const { sharedBy } = visit.context;
  return sharedBy === undefined ? (orNull(await currentAccount(visit))?.role ?? null) : sharedBy;
}

/** Whoever is turned away keeps what they typed: in the page with JavaScript (see held-requests.ts), or else in the answer. */
async function requireLogin(visit: Visit, loginPage: "/login" | "/admin/login", role?: Role): Promise<Account> {
  const reply = await currentAccount(visit);
  const account = orNull(reply);
  if (account && (!role || account.role === role)) return account;

  const unsent = await typedInBrowser(visit);
  if (!reply.ok) throw json({ ...reply.problem, unsent }, reply.problem.status);
  if (unsent) throw json({ unsent: { ...unsent, loginPage } }, 401);
  const here = withQuery(requestedPath(visit.request), visit.request);
  throw redirect(loginPath(loginPage, here), { headers: { [LOGIN_HEADER]: loginPage } });
}

export function requireAccount(visit: Visit): Promise<Account> {
  return requireLogin(visit, "/login");
}

/** The service checks again. Strapi cannot, as the site calls it with one token, so for content this is the only guard. */
export async function requireStaff(visit: Visit, permission: Permission): Promise<Account> {
  const account = await requireLogin(visit, "/admin/login", "staff");
  if (can({ role: account.staffRole }, permission)) return account;
  throw json(toProblem({ title: "Forbidden", status: 403, code: "not_permitted" }, phrase("not_permitted")), 403);
}
