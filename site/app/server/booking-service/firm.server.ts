import { DEFAULT_FIRM } from "@drivesaathi/shared/default-firm";
import { type Flagged, flaggedSchema } from "@drivesaathi/shared/schemas/driver-record";
import type { FirmProfile } from "@drivesaathi/shared/schemas/firm";
import { type FirmRecord, firmProfileSchema, firmRecordSchema } from "@drivesaathi/shared/schemas/firm";
import { PAGE_PATIENCE_MS } from "../last-good-cache.server.ts";
import { orNull, type Reply } from "../reply.server.ts";
import { settings } from "../settings.server.ts";
import type { Visit } from "../visit.server.ts";
import { callService } from "./call.server.ts";
import { catalogueCache } from "./catalogue-cache.server";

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
