import { hash, timingSafeEqual } from "node:crypto";
import { HEADER } from "@drivesaathi/shared/headers";
import type { FastifyRequest } from "fastify";
import type { ServiceSettings } from "../settings.ts";

export function comesFromSite(request: FastifyRequest, { SITE_KEY }: ServiceSettings): boolean {
  const key = String(request.headers[HEADER.siteKey]);
  return timingSafeEqual(hash("sha256", key, "buffer"), hash("sha256", SITE_KEY, "buffer"));
}

/** Only the site may speak for a visitor; anyone else could dodge the rate limit by naming new addresses. */
export function clientAddressOf(request: FastifyRequest, settings: ServiceSettings): string {
  const named = request.headers[HEADER.clientAddress];
  return typeof named === "string" && comesFromSite(request, settings) ? named : request.ip;
}
