import { DEFAULT_FIRM } from "@drivesaathi/shared/default-firm";
import { type Flagged, flaggedSchema } from "@drivesaathi/shared/schemas/driver-record";
import { type Firm, firmSchema } from "@drivesaathi/shared/schemas/firm";
import { LastGoodCache, PAGE_PATIENCE_MS } from "../last-good-cache.server.ts";
import type { Fields } from "../read-form.server.ts";
import { orNull, type Reply } from "../reply.server.ts";
import type { Visit } from "../visit.server.ts";
import { callService } from "./call.server.ts";

const cache = new LastGoodCache();

export function fetchFirm(visit: Visit): Promise<Reply<Firm>> {
  return callService(visit, "GET", "firm", firmSchema);
}

/** For every page. It never fails, so that the blog does not need the booking service. */
export async function currentFirm(visit: Visit): Promise<Firm> {
  return orNull(await cache.read("firm", () => fetchFirm(visit), { patienceMs: PAGE_PATIENCE_MS })) ?? DEFAULT_FIRM;
}

async function thenReload<Value>(visit: Visit, change: Promise<Reply<Value>>): Promise<Reply<Value>> {
  const reply = await change;
  cache.expire();
  if (reply.ok) await cache.read("firm", () => fetchFirm(visit));
  return reply;
}

export function saveFirm(visit: Visit, fields: Fields): Promise<Reply<Firm>> {
  return thenReload(visit, callService(visit, "PUT", "admin/firm", firmSchema, fields));
}

export function removeSampleData(visit: Visit): Promise<Reply<Flagged>> {
  return thenReload(visit, callService(visit, "DELETE", "admin/sample-data", flaggedSchema));
}
