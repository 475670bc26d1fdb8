import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { applyFilters } from "~/server/http/apply-filters.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { Filters } from "./filters.ts";

export interface Found {
  drivers: Page<Driver>;
  fieldErrors: FieldErrors;
}

export async function findDrivers(visit: Visit, { maxRate, ...others }: Filters, page: number): Promise<Found> {
  const maxHourlyRatePaise = maxRate && String(Math.round(Number(maxRate) * PAISE_PER_RUPEE));
  const { found, fieldErrors } = await applyFilters({ ...others, maxHourlyRatePaise, page: String(page) }, (filters) =>
    callService(visit, "searchDrivers", { input: filters }),
  );
  const { maxHourlyRatePaise: badRate, ...refused } = fieldErrors;
  return { drivers: found, fieldErrors: badRate ? { ...refused, maxRate: "Choose a rate from the list." } : refused };
}
