import type { BusyPeriods } from "@drivesaathi/shared/api/schemas/driver";
import { dateField } from "@drivesaathi/shared/api/schemas/fields";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import type { Visit } from "~/server/http/visit.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** A driver's calendar for the week from `date`. `periods` is null when it could not be read. */
export interface Busy {
  date: string;
  periods: BusyPeriods["periods"] | null;
}

/** From today when no usable date has been typed. */
export async function busyFrom(visit: Visit, driverId: number, typedDate: string | undefined): Promise<Busy> {
  const date = dateField.catch(toDateField(Date.now())).parse(typedDate);
  return {
    date,
    periods: orNull(await callService(visit, "listBusyPeriods", { driverId, input: { date } }))?.periods ?? null,
  };
}
