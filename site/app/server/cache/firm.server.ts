import type { FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import { DEFAULT_FIRM } from "@drivesaathi/shared/domain/default-firm";
import { BUILT_IN_LOOK } from "@drivesaathi/shared/domain/look";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { Visit } from "~/server/http/visit.server.ts";
import { orNull, type Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { settings } from "~/server/settings.server.ts";
import { keepBrandFiles } from "./brand-files.server.ts";
import { catalogueCache } from "./catalogue-cache.server.ts";
import { PAGE_PATIENCE_MS } from "./last-good-cache.server.ts";

const UNKNOWN_FIRM: FirmRecord = {
  ...DEFAULT_FIRM,
  dailyDutyHours: settings.DAILY_DUTY_HOURS,
  callable: false,
  whatsAppPhone: null,
  onlinePayment: false,
  testPayments: false,
  mailServer: true,
  texting: false,
  hasTariffs: false,
  look: BUILT_IN_LOOK,
  version: "",
};

async function loadFirm(visit: Visit): Promise<Reply<FirmRecord>> {
  const reply = await callService(visit, "showFirm");
  if (reply.ok) keepBrandFiles(visit, reply.value.look);
  return reply;
}

/** For every page. It never fails, so that the blog does not need the booking service. */
export async function currentFirm(visit: Visit): Promise<FirmRecord> {
  return (
    orNull(await catalogueCache.read("firm", () => loadFirm(visit), { patienceMs: PAGE_PATIENCE_MS })) ?? UNKNOWN_FIRM
  );
}

/** Pages barely wait for the firm's details, so the new ones are fetched now. */
export function reloadCatalogue(visit: Visit): Promise<Reply<FirmRecord>> {
  catalogueCache.expire();
  return catalogueCache.read("firm", () => loadFirm(visit));
}

export async function offersLanguage(visit: Visit, language: Language): Promise<boolean> {
  return language === "en" || (await currentFirm(visit)).languages.includes(language);
}
