import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { GEARBOXES, VEHICLE_TYPES } from "../../domain/vehicle-types.ts";
import { complaint, dateField, instant, line, MAX_INT32, numeric, timeField, wholeNumber } from "./fields.ts";
import { bookingTypeField, checkDuration, durationField } from "./hire.ts";
import { pageOf, pagingSchema } from "./paging.ts";
import { tariffSchema } from "./tariff.ts";

export const driverIdField = wholeNumber(1, MAX_INT32);

export const driverSchema = z.object({
  id: z.int(),
  name: z.string(),
  age: z.int(),
  city: z.string(),
  experienceYears: z.int(),
  rating: z.number().nullable(),
  hourlyRatePaise: z.int(),
  dailyRatePaise: z.int(),
  languages: z.array(z.string()),
  vehicleTypes: z.array(z.string()),
  gearboxes: z.array(z.string()),
  verified: z.boolean().describe("Whether the police have verified the driver"),
  reviewCount: z.int(),
  available: z.boolean(),
  photoUrl: z.string().nullable(),
  description: z.string(),
  sample: z.boolean(),
  tariffs: z
    .array(tariffSchema.omit({ id: true, version: true }))
    .describe("The city's. If it has any, they set the price, and the rates are only for comparing"),
});
export type Driver = z.infer<typeof driverSchema>;

export const driverPageSchema = pageOf(driverSchema);

const RATING_RANGE = complaint("field.rating");

export const driverSearchSchema = pagingSchema
  .extend({
    search: line(MAX_LENGTH.search).optional().describe("Part of a name or a language, in any letter case"),
    city: line(MAX_LENGTH.name).optional(),
    vehicleType: z.enum(VEHICLE_TYPES, complaint("field.vehicle_type")).optional(),
    gearbox: z.enum(GEARBOXES, complaint("field.gearbox")).optional(),
    minRating: numeric(z.number(RATING_RANGE).min(0, RATING_RANGE).max(5, RATING_RANGE)).optional(),
    maxHourlyRatePaise: wholeNumber(0, MAX_INT32).optional(),
    date: dateField.optional().describe("Only drivers who are free then; without `startTime`, free all that day"),
    startTime: timeField.optional(),
    bookingType: bookingTypeField.default("hourly"),
    duration: durationField.default(1),
  })
  .superRefine(checkDuration);
export type DriverSearch = z.infer<typeof driverSearchSchema>;

export const driverSummarySchema = z.object({
  count: z.int(),
  lowestHourlyRatePaise: z.int().nullable(),
  lowestRateHours: z.int().describe("The hours that must be hired for that rate: a tariff's package, or else 1"),
  lowestDailyRatePaise: z.int().nullable(),
  averageRating: z.number().nullable(),
  hasSamples: z.boolean(),
  cities: z.array(z.string()),
  hourlyRateStepsPaise: z.array(z.int()).describe("Real rates, spread from lowest to highest, for a price filter"),
});
export type DriverSummary = z.infer<typeof driverSummarySchema>;

export const busyPeriodsSchema = z.object({ periods: z.array(z.object({ startsAt: instant, endsAt: instant })) });
export type BusyPeriods = z.infer<typeof busyPeriodsSchema>;

export const nextFreeStartSchema = z.object({ startsAt: instant.nullable() });
