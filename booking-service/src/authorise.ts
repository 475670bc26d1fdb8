import { can, type Permission } from "@drivesaathi/shared/domain/permissions";
import type { FastifyRequest } from "fastify";
import { requireFamily } from "./dispatch/trips/family-link.ts";
import { requireGuest } from "./dispatch/trips/guest-link.ts";
import { requireJobHolder } from "./dispatch/trips/job-link.ts";
import { requirePageHolder } from "./fleet/page-link.ts";
import { findSessionAccount } from "./people/logins/sessions.ts";
import { requireStaff } from "./people/staff/access.ts";
import { type Caller, type Customer, SYSTEM } from "./platform/actor.ts";
import type { Deps } from "./platform/deps.ts";
import { comesFromSite, sessionTokenOf } from "./platform/http/client-address.ts";
import { refusal } from "./platform/refusal.ts";

/** The permission says which kind of proof to look for: a private link, the site's key or a session. */
export async function authorise(deps: Deps, request: FastifyRequest, permission: Permission): Promise<Caller> {
  const { token = "" } = request.params as { token?: string };
  if (can({ role: "guest" }, permission)) {
    const guest = await requireGuest(deps, token);
    if (guest.locked && permission === "trip:change") throw refusal("account_blocked.trip_link");
    return guest;
  }
  if (can({ role: "driver" }, permission)) return requireJobHolder(deps, token);
  if (can({ role: "family" }, permission)) return requireFamily(deps, token);
  if (can({ role: "page_holder" }, permission)) return requirePageHolder(deps, token);
  if (can(SYSTEM, permission) && comesFromSite(request, deps.settings)) return SYSTEM;

  const account = await findSessionAccount(deps, sessionTokenOf(request));
  if (!account) throw refusal("login_required");
  const customer: Customer = { role: "customer", account };
  return can(customer, permission) ? customer : requireStaff(account, permission);
}
