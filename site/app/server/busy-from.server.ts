import { toDateField } from "@drivesaathi/shared/india-time";
import type { BusyPeriods } from "@drivesaathi/shared/schemas/driver";
import { dateField } from "@drivesaathi/shared/schemas/fields";
import { fetchBusyPeriods } from "./booking-service/drivers.server.ts";
import { orNull } from "./reply.server.ts";
import type { Visit } from "./visit.server.ts";

/** A driver's calendar for the week from `date`. `periods` is null when it could not be read. */
export interface Busy {
  date: string;
  periods: BusyPeriods["periods"] | null;
}

/** From today when no usable date has been typed. */
export async function busyFrom(visit: Visit, driverId: number, typedDate: string | undefined): Promise<Busy> {
  const date = dateField.catch(toDateField(Date.now())).parse(typedDate);
  return { date, periods: orNull(await fetchBusyPeriods(visit, driverId, date))?.periods ?? null };
}
