import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { timeOffSchema } from "./driver-record.ts";
import { dateField, instant, line, orNull } from "./fields.ts";
import { statementSchema } from "./finance.ts";
import { jobSchema } from "./job.ts";
import { chosenLanguageField } from "./language.ts";
import { pageOf } from "./paging.ts";
import { seriesRuleSchema } from "./series-rule.ts";
import { consentField } from "./texts.ts";

const listedJobSchema = jobSchema
  .pick({ reference: true, stage: true, news: true, declined: true, step: true, startsAt: true, endsAt: true })
  .extend({
    token: z.string().describe("Of the job's own link"),
    pickup: z.string().nullable(),
    seriesId: z.int().nullable(),
  });
export type ListedJob = z.infer<typeof listedJobSchema>;

const leaveRequestSchema = timeOffSchema.extend({ refused: z.boolean() });
export type LeaveRequest = z.infer<typeof leaveRequestSchema>;

export const driverHomeSchema = z.object({
  name: z.string(),
  language: chosenLanguageField,
  now: instant,
  jobs: z.array(listedJobSchema).describe("Today's and the next six days', and any other that needs their answer"),
  series: z
    .array(listedJobSchema.extend({ series: seriesRuleSchema }))
    .describe("Their regular duties, each with its next job. `jobs` has only this week's days of these"),
  money: statementSchema.pick({
    sharePaise: true,
    passThroughPaise: true,
    cashHeldPaise: true,
    advancesPaise: true,
    balancePaise: true,
    openBills: true,
  }),
  timeOff: z
    .array(timeOffSchema.omit({ reason: true }))
    .describe("Without its reason, which may be the staff's own note"),
  leaveRequests: z.array(leaveRequestSchema),
  consent: consentField.nullable().describe("Null when there is no channel, or no number"),
});
export type DriverHome = z.infer<typeof driverHomeSchema>;

export const leaveAskedSchema = z.object({
  fromDate: dateField,
  toDate: orNull(dateField).describe("Null is the same day"),
  reason: line(MAX_LENGTH.place).default(""),
});
export type LeaveAsked = z.infer<typeof leaveAskedSchema>;

const deskLeaveRequestSchema = leaveRequestSchema.extend({
  driverId: z.int(),
  driverName: z.string(),
  city: z.string(),
  bookings: z.int().describe("Those of the driver's that fall in it"),
});
export type DeskLeaveRequest = z.infer<typeof deskLeaveRequestSchema>;

export const leaveRequestPageSchema = pageOf(deskLeaveRequestSchema);
