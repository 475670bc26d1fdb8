import { z } from "zod";
import { MAX_DAYS_AHEAD, MAX_EVENT_DRIVERS, MAX_LENGTH } from "../../domain/limits.ts";
import { agreedRefundShape, paiseField } from "./bill.ts";
import { bookingSchema, callerBookingSchema, deskBookingSchema } from "./booking.ts";
import { overLimitShape } from "./company.ts";
import { driverIdField } from "./driver.ts";
import {
  complaint,
  dateField,
  flagField,
  instant,
  line,
  listOf,
  REQUIRED,
  requiredLine,
  timeField,
  wholeNumber,
} from "./fields.ts";
import { durationField } from "./hire.ts";
import { listQuerySchema, pageOf } from "./paging.ts";
import { phraseSchema } from "./phrase.ts";
import { seriesRuleSchema } from "./series-rule.ts";
import { openedVersionShape, versionField } from "./version.ts";

const MOST_DAYS = MAX_DAYS_AHEAD + 1;

const weekdaysField = listOf(wholeNumber(0, 6), 7)
  .transform((days) => [...new Set(days)].sort())
  .describe("0 is Sunday");
const someWeekdays = weekdaysField.refine((days) => days.length > 0, complaint("field.weekdays"));
const monthlyField = paiseField.refine((paise) => paise > 0, complaint("field.amount_zero"));

const clashShape = {
  skipClashes: flagField.describe("Leave out whatever clashes, where it would otherwise refuse all"),
  skipDates: listOf(dateField, MOST_DAYS).describe("Days to leave out"),
  substitutes: z
    .array(z.object({ date: dateField, driverId: driverIdField }))
    .max(MOST_DAYS, complaint("field.too_many", { most: MOST_DAYS }))
    .default([])
    .describe("Who drives on a day that the series' driver cannot. For any driver, one is found without asking"),
};
export type ClashChoices = z.infer<z.ZodObject<typeof clashShape>>;

/** `date` is its first possible day, and `quotedTotalPaise` is the price of one day or of a whole event. */
export const seriesRequestSchema = callerBookingSchema
  .safeExtend({
    weekdays: weekdaysField,
    until: dateField.optional().describe("Its last possible day"),
    driverCount: wholeNumber(2, MAX_EVENT_DRIVERS).optional().describe("For an event, in place of `weekdays`"),
    monthlyPaise: monthlyField.optional().describe("For all its days in a calendar month. It is invoiced monthly"),
    billedMonthly: flagField.describe("One invoice a month to the customer, where there is no company"),
    ...clashShape,
  })
  .superRefine(({ weekdays, until, driverCount, monthlyPaise, agreedPaise }, context) => {
    const refuse = (name: string, message: string): void => context.addIssue({ code: "custom", path: [name], message });
    if (driverCount && (weekdays.length > 0 || monthlyPaise)) refuse("driverCount", complaint("field.event_or_weekly"));
    if (!driverCount && weekdays.length === 0) refuse("weekdays", complaint("field.weekdays"));
    if (!driverCount && !until) refuse("until", REQUIRED);
    if (monthlyPaise && agreedPaise !== undefined) refuse("monthlyPaise", complaint("field.monthly_or_agreed"));
  });
export type SeriesRequest = z.infer<typeof seriesRequestSchema>;

export const repeatSchema = z.object({
  weekdays: someWeekdays,
  date: dateField.describe("Its first possible day"),
  until: dateField,
  startTime: timeField.optional().describe("Left out, the booking's own"),
  requestKey: line(100).optional(),
  quotedTotalPaise: paiseField.optional().describe("The price of one day, as it was shown"),
  quotedDriverId: driverIdField.optional(),
  ...clashShape,
});
export type Repeat = z.infer<typeof repeatSchema>;

const fromField = dateField.describe("The first day that it applies to. Past and running trips are left alone");

/** What is left out stays as each day has it. */
export const seriesChangeSchema = z.object({
  from: fromField,
  weekdays: weekdaysField.describe("Left out or empty, they stay"),
  until: dateField.optional(),
  startTime: timeField.optional(),
  duration: durationField.optional(),
  pickupLocation: requiredLine(MAX_LENGTH.place).optional(),
  dropoffLocation: line(MAX_LENGTH.place).optional(),
  driverId: driverIdField.optional(),
  monthlyPaise: monthlyField.nullable().optional().describe("Null goes back to the price of each trip"),
  ...clashShape,
  skipDates: clashShape.skipDates.describe("Days to leave as they are, or not to add"),
  ...overLimitShape,
  ...agreedRefundShape,
  ...openedVersionShape,
});
export type SeriesChange = z.infer<typeof seriesChangeSchema>;

export const seriesEndSchema = z.object({ from: fromField, ...agreedRefundShape, ...openedVersionShape });
export type SeriesEnd = z.infer<typeof seriesEndSchema>;

const namedDriver = z.object({ id: z.int(), name: z.string() });

const plannedDaySchema = z.object({
  date: z.iso.date(),
  startsAt: instant,
  outcome: z.enum(["booked", "changed", "unchanged", "dropped", "skipped", "clash"]),
  driver: namedDriver.nullable().describe("Null on a day that nobody would drive"),
  clash: phraseSchema.nullable().describe("Why the series' own driver cannot come. Also set on a substitute's day"),
  detail: z.string().nullable().describe("The same in English"),
  substitute: namedDriver.nullable().describe("On a clash, someone who is free. Send them in `substitutes`"),
  totalPaise: z.int(),
});
export type PlannedDay = z.infer<typeof plannedDaySchema>;

export const seriesPlanSchema = z.object({
  driver: namedDriver.describe("Who drives whenever they can. Send it as `quotedDriverId`"),
  days: z.array(plannedDaySchema).describe("For an event, one for each driver"),
  totalPaise: z.int().describe("Of the days that would be driven"),
  quotedTotalPaise: z.int().nullable().describe("To send with the save. Null under a monthly or agreed price"),
  overLimitPaise: z.int().describe("How far over its credit limit it would take the company"),
  refundPaise: z.int().describe("What it would send back through Razorpay"),
});
export type SeriesPlan = z.infer<typeof seriesPlanSchema>;

const listedSeriesSchema = seriesRuleSchema.extend({
  contactName: z.string(),
  contactPhone: z.string().nullable(),
  pickupLocation: z.string(),
  driver: namedDriver,
  company: z.object({ id: z.int(), name: z.string() }).nullable().describe("Or the regular, if invoiced monthly"),
  monthlyPaise: z.int().nullable(),
});
export type ListedSeries = z.infer<typeof listedSeriesSchema>;
export const seriesPageSchema = pageOf(listedSeriesSchema);

export const seriesFiltersSchema = listQuerySchema.extend({ ended: flagField.describe("Those with no trip to come") });
export type SeriesFilters = z.infer<typeof seriesFiltersSchema>;

export const seriesSchema = listedSeriesSchema.extend({
  bookings: z.array(deskBookingSchema).describe("In order of time, with the days that were cancelled singly"),
  skippedDates: z.array(z.iso.date()).describe("Left out when it was made or changed"),
  toTell: z
    .array(z.object({ name: z.string(), phone: z.string().nullable(), text: z.string(), automatic: z.boolean() }))
    .describe("One message for the customer and for each driver, for staff to send by hand"),
  version: versionField,
});
export type Series = z.infer<typeof seriesSchema>;

export const ownSeriesSchema = seriesRuleSchema.extend({ bookings: z.array(bookingSchema) });
export type OwnSeries = z.infer<typeof ownSeriesSchema>;
