import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { dateField, instant, line, wholeNumber } from "./fields.ts";
import { listQuerySchema, pageOf } from "./paging.ts";

export const scheduleQuerySchema = listQuerySchema.extend({
  date: dateField,
  days: wholeNumber(1, 7).default(1),
  city: line(MAX_LENGTH.name).optional(),
});
export type ScheduleQuery = z.infer<typeof scheduleQuerySchema>;

const entrySchema = z.object({
  kind: z.enum(["booking", "flagged", "away"]),
  label: z.string(),
  bookingId: z.uuid().nullable(),
  startsAt: instant,
  endsAt: instant,
});
export type ScheduleEntry = z.infer<typeof entrySchema>;

const rowSchema = z.object({ id: z.int(), name: z.string(), city: z.string(), entries: z.array(entrySchema) });
export type ScheduleRow = z.infer<typeof rowSchema>;

export const schedulePageSchema = pageOf(rowSchema);
