import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { storedLanguage } from "~/components/drivers/spoken-languages.ts";
import { applyFilters } from "~/server/http/apply-filters.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { Filters } from "./filters.ts";

export interface Found {
  drivers: Page<Driver>;
  fieldErrors: FieldErrors;
}

export async function findDrivers(visit: Visit, { maxRate, ...others }: Filters, page: number): Promise<Found> {
  const maxHourlyRatePaise = maxRate && String(Math.round(Number(maxRate) * PAISE_PER_RUPEE));
  const search = others.search && storedLanguage(say, others.search);
  const { found, fieldErrors } = await applyFilters(
    { ...others, search, maxHourlyRatePaise, page: String(page) },
    (filters) => callService(visit, "searchDrivers", { input: filters }),
  );
  const { maxHourlyRatePaise: badRate, ...refused } = fieldErrors;
  return { drivers: found, fieldErrors: badRate ? { ...refused, maxRate: say(phrase("listing.bad_rate")) } : refused };
}
