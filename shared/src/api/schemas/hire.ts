import { z } from "zod";
import { BOOKING_TYPES, HIRE_TERMS, type Hire } from "../../domain/hire.ts";
import { phrase } from "../../i18n/phrase.ts";
import { complaint, dateField, timeField, wholeNumber } from "./fields.ts";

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
