import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { dateField, instant, line, wholeNumber } from "./fields.ts";
import { listQuerySchema, pageOf } from "./paging.ts";

export const scheduleQuerySchema = listQuerySchema.extend({
  date: dateField,
  days: wholeNumber(1, 7).default(1),
  city: line(MAX_LENGTH.name).optional(),
  show: z.enum(["all", "free"]).default("all").describe("`free`: the drivers who could start an hour's trip now"),
});
export type ScheduleQuery = z.infer<typeof scheduleQuerySchema>;

const entrySchema = z.object({
  kind: z.enum(["booking", "flagged", "away"]),
  label: z.string(),
  bookingId: z.uuid().nullable(),
  pickup: z.string().nullable(),
  inSeries: z.boolean(),
  onCredit: z.boolean(),
  startsAt: instant,
  endsAt: instant,
});
export type ScheduleEntry = z.infer<typeof entrySchema>;

const periodSchema = z.object({ startsAt: instant, endsAt: instant });

const openingSchema = periodSchema.extend({
  lastStartAt: instant.describe("The latest start that leaves room for an hour's trip and its travel gap"),
});
export type Opening = z.infer<typeof openingSchema>;

const rowSchema = z.object({
  id: z.int(),
  name: z.string(),
  city: z.string(),
  available: z.boolean().describe("Whether they take new bookings"),
  entries: z.array(entrySchema),
  gaps: z.array(periodSchema).describe("The travel gaps that are held after trips"),
  openings: z.array(openingSchema).describe("Time still to come in which a booking can start"),
});
export type ScheduleRow = z.infer<typeof rowSchema>;

export const schedulePageSchema = pageOf(rowSchema);
