import { fieldReasonsOf, wordFieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import { checkDuration, slotRequestSchema } from "@drivesaathi/shared/api/schemas/hire";
import { json, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import { type Busy, busyFrom } from "~/server/bookings/busy-from.server.ts";
import type { Resent } from "~/server/bookings/submit-trip.server.ts";
import { submitTrip, tripInput } from "~/server/bookings/submit-trip.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { startFields, typedHire } from "~/shell/typed-trip.ts";
import { type Alternatives, findAlternatives } from "./alternatives.server.ts";

export interface Outcome extends Resent {
  alternatives?: Alternatives;
  busy?: Busy;
}

/** Shows the form again without booking: to update the total, to take a suggested start, or with another driver. */
export async function previewBooking(
  visit: Visit,
  driverId: number,
  { suggestedStart, ...fields }: Fields,
): Promise<TypedResponse<Outcome>> {
  const values: Fields = { ...fields, ...(suggestedStart && startFields(suggestedStart)) };
  const { bookingType, duration } = slotRequestSchema.shape;
  const hire = z.object({ bookingType, duration }).superRefine(checkDuration).safeParse(typedHire(values));
  return json({
    values,
    fieldErrors: hire.error && wordFieldErrors(fieldReasonsOf(hire.error), say),
    busy: await busyFrom(visit, driverId, values.date),
  });
}

export function submitBooking(visit: Visit, driverId: number, typed: Fields): Promise<TypedResponse<Outcome>> {
  const quotedRatePaise = typed.bookingType === "daily" ? typed.dailyRatePaise : typed.hourlyRatePaise;
  return submitTrip(visit, {
    typed,
    input: { ...tripInput(typed), driverId, quotedRatePaise },
    more: async (refused): Promise<Pick<Outcome, "alternatives" | "busy">> =>
      refused?.problem.code === "driver_busy"
        ? {
            alternatives: await findAlternatives(visit, driverId, refused.request),
            busy: await busyFrom(visit, driverId, typed.date),
          }
        : {},
  });
}
