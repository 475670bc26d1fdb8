import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { findSessionAccount } from "../../people/logins/sessions.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { comesFromSite } from "./client-address.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    access?: "public" | "site" | "account" | "staff";
    /** Set where a write changes what the site's cached pages show. */
    changesCatalogue?: boolean;
  }
  interface FastifyRequest {
    caller: Account | undefined;
  }
}

export function tokenOf(request: FastifyRequest): string {
  return /^Bearer ([\w.%+/=-]+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
}

export function callerOf(request: FastifyRequest): Account {
  if (!request.caller) throw new Refusal("login_required", "Please login to continue.");
  return request.caller;
}

/** Checks each route's `config.access` before its body is read. A route that declares none is for staff only. */
export function enforceAccess(api: FastifyInstance, deps: Deps): void {
  api.decorateRequest("caller");
  api.addHook("onRequest", async (request) => {
    const { access } = request.routeOptions.config;
    if (access === "public" || (access === "site" && comesFromSite(request, deps.settings))) return;
    const token = tokenOf(request);
    if (token) request.caller = await findSessionAccount(deps, token);
    if (callerOf(request).role !== "staff" && access !== "account") {
      throw new Refusal("staff_only", "Only staff can do this.");
    }
  });
}
