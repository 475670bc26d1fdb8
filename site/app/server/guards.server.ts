import type { Account, Role } from "@drivesaathi/shared/schemas/account";
import { redirect } from "@remix-run/node";
import { fetchAccount } from "./booking-service/accounts.server.ts";
import { orNull } from "./reply.server";
import { orThrow, type Reply } from "./reply.server.ts";
import { loginPath } from "./return-to.server.ts";
import { sessionToken } from "./session-cookie.server.ts";
import { oncePerVisit, type Visit } from "./visit.server.ts";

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

export async function requireAccount(visit: Visit): Promise<Account> {
  const account = orThrow(await currentAccount(visit));
  if (!account) throw redirect(loginPath("/login", pathOf(visit)));
  return account;
}

export async function requireStaff(visit: Visit): Promise<Account> {
  const account = orThrow(await currentAccount(visit));
  if (account?.role !== "staff") throw redirect(loginPath("/admin/login", pathOf(visit)));
  return account;
}
