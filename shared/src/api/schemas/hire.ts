import { z } from "zod";
import { BOOKING_TYPES, HIRE_TERMS, type Hire } from "../../domain/hire.ts";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { GEARBOXES, VEHICLE_TYPES } from "../../domain/vehicle-types.ts";
import { phrase } from "../../i18n/phrase.ts";
import { complaint, dateField, line, timeField, wholeNumber } from "./fields.ts";
import { tripTypeField } from "./tariff.ts";

export const bookingTypeField = z.enum(BOOKING_TYPES, complaint("field.booking_type"));
export const durationField = wholeNumber(1, HIRE_TERMS.hourly.maxDuration);

export function checkDuration({ bookingType, duration }: Hire, context: z.RefinementCtx): void {
  const { maxDuration } = HIRE_TERMS[bookingType];
  if (duration <= maxDuration) return;
  const message = complaint("field.duration", { duration: phrase(`duration.${bookingType}`, { count: maxDuration }) });
  context.addIssue({ code: "custom", path: ["duration"], message });
}

/** When a driver is wanted, in India time. */
export const slotRequestSchema = z
  .object({ bookingType: bookingTypeField, date: dateField, startTime: timeField, duration: durationField })
  .superRefine(checkDuration);
export type SlotRequest = z.infer<typeof slotRequestSchema>;

/** Left out, the customer's own car is meant. Empty or null, any will do. */
function carField<const Choice extends string>(
  choices: readonly Choice[],
  message: string,
): z.ZodOptional<z.ZodType<Choice | null>> {
  return z.preprocess((value) => value || null, z.enum(choices, message).nullable()).optional();
}

/** What says who may drive a trip, and what it costs. */
export const tripShape = {
  city: line(MAX_LENGTH.name).optional().describe("Needed when no driver is named"),
  tripType: tripTypeField.optional().describe("Left out, `local` for an hourly hire and `outstation` for a daily one"),
  gearbox: carField(GEARBOXES, complaint("field.gearbox")),
  vehicleType: carField(VEHICLE_TYPES, complaint("field.vehicle_type")),
};
