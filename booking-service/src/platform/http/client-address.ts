import { HEADER } from "@drivesaathi/shared/api/headers";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import type { FastifyRequest } from "fastify";
import type { ServiceSettings } from "../settings.ts";

export function comesFromSite(request: FastifyRequest, { SITE_KEY }: ServiceSettings): boolean {
  return sameSecret(String(request.headers[HEADER.siteKey]), SITE_KEY);
}

/** Only the site may speak for a visitor; anyone else could dodge the rate limit by naming new addresses. */
export function clientAddressOf(request: FastifyRequest, settings: ServiceSettings): string {
  const named = request.headers[HEADER.clientAddress];
  return typeof named === "string" && comesFromSite(request, settings) ? named : request.ip;
}

export function sessionTokenOf(request: FastifyRequest): string {
  return /^Bearer ([\w.%+/=-]+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
}
