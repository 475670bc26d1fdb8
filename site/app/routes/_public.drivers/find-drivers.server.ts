import { PAISE_PER_RUPEE } from "@drivesaathi/shared/money";
import type { Driver } from "@drivesaathi/shared/schemas/driver";
import type { FieldErrors } from "@drivesaathi/shared/schemas/fields";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import { applyFilters } from "~/server/apply-filters.server.ts";
import { searchDrivers } from "~/server/booking-service/drivers.server.ts";
import type { Visit } from "~/server/visit.server.ts";
import type { Filters } from "./filters.ts";

export interface Found {
  drivers: Page<Driver>;
  fieldErrors: FieldErrors;
}

export async function findDrivers(visit: Visit, { maxRate, ...others }: Filters, page: number): Promise<Found> {
  const maxHourlyRatePaise = maxRate && Math.round(Number(maxRate) * PAISE_PER_RUPEE);
  const { found, fieldErrors } = await applyFilters({ ...others, maxHourlyRatePaise, page }, (filters) =>
    searchDrivers(visit, filters),
  );
  const { maxHourlyRatePaise: badRate, ...refused } = fieldErrors;
  return { drivers: found, fieldErrors: badRate ? { ...refused, maxRate: "Choose a rate from the list." } : refused };
}
