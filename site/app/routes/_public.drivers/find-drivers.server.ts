import { PAISE_PER_RUPEE } from "@drivesaathi/shared/money";
import type { Driver } from "@drivesaathi/shared/schemas/driver";
import type { FieldErrors } from "@drivesaathi/shared/schemas/fields";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import { searchDrivers } from "~/server/booking-service/drivers.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import type { Visit } from "~/server/visit.server.ts";
import type { Filters } from "./filters.ts";

export interface Found {
  drivers: Page<Driver>;
  fieldErrors: FieldErrors;
}

/** A filter that the service refuses is reported beside its field, and the rest still apply. */
export async function findDrivers(visit: Visit, filters: Filters, page: number): Promise<Found> {
  const { maxRate, ...others } = filters;
  const maxHourlyRatePaise = maxRate && Math.round(Number(maxRate) * PAISE_PER_RUPEE);
  const reply = await searchDrivers(visit, { ...others, maxHourlyRatePaise, page });
  if (reply.ok || !reply.problem.fieldErrors) return { drivers: orThrow(reply), fieldErrors: {} };

  const { maxHourlyRatePaise: badRate, ...refused } = reply.problem.fieldErrors;
  const fieldErrors: FieldErrors = badRate ? { ...refused, maxRate: "Choose a rate from the list." } : refused;
  const usable = Object.entries(filters).filter(([name]) => !(name in fieldErrors));
  if (usable.length === Object.keys(filters).length) return orThrow(reply);
  const rest = await findDrivers(visit, Object.fromEntries(usable), page);
  return { drivers: rest.drivers, fieldErrors: { ...fieldErrors, ...rest.fieldErrors } };
}
