import { type Flagged, flaggedSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import type { FirmProfile } from "@drivesaathi/shared/api/schemas/firm";
import { type FirmRecord, firmProfileSchema, firmRecordSchema } from "@drivesaathi/shared/api/schemas/firm";
import { DEFAULT_FIRM } from "@drivesaathi/shared/domain/default-firm";
import { catalogueCache } from "~/server/cache/catalogue-cache.server.ts";
import { PAGE_PATIENCE_MS } from "~/server/cache/last-good-cache.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { orNull, type Reply } from "~/server/reply.server.ts";
import { settings } from "~/server/settings.server.ts";
import { callService } from "./call.server.ts";

const UNKNOWN_FIRM: FirmProfile = {
  ...DEFAULT_FIRM,
  dailyDutyHours: settings.DAILY_DUTY_HOURS,
  onlinePayment: false,
  testPayments: false,
  mailServer: true,
};

export function fetchFirm(visit: Visit): Promise<Reply<FirmRecord>> {
  return callService(visit, "GET", "firm", firmRecordSchema);
}

/** For every page. It never fails, so that the blog does not need the booking service. */
export async function currentFirm(visit: Visit): Promise<FirmProfile> {
  return (
    orNull(await catalogueCache.read("firm", () => fetchFirm(visit), { patienceMs: PAGE_PATIENCE_MS })) ?? UNKNOWN_FIRM
  );
}

/** Pages barely wait for the firm's details, so the new ones are fetched now. */
export function reloadCatalogue(visit: Visit): Promise<Reply<FirmProfile>> {
  catalogueCache.expire();
  return catalogueCache.read("firm", () => fetchFirm(visit));
}

async function thenReload<Value>(visit: Visit, change: Promise<Reply<Value>>): Promise<Reply<Value>> {
  const reply = await change;
  await reloadCatalogue(visit);
  return reply;
}

export function saveFirm(visit: Visit, fields: object): Promise<Reply<FirmProfile>> {
  return thenReload(visit, callService(visit, "PUT", "admin/firm", firmProfileSchema, fields));
}

export function removeSampleData(visit: Visit): Promise<Reply<Flagged>> {
  return thenReload(visit, callService(visit, "DELETE", "admin/sample-data", flaggedSchema));
}
