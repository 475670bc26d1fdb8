import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { PAISE_PER_RUPEE } from "../../domain/money.ts";
import { GEARBOXES, VEHICLE_CHOICES } from "../../domain/vehicle-types.ts";
import { driverSchema } from "./driver.ts";
import {
  complaint,
  dateField,
  flagField,
  instant,
  line,
  listOf,
  MAX_INT32,
  numeric,
  optionalPhoneField,
  orNull,
  paragraphs,
  requiredLine,
  timeField,
  wholeNumber,
} from "./fields.ts";
import { chosenLanguageField, optionalLanguageField } from "./language.ts";
import { listQuerySchema, pageOf } from "./paging.ts";
import { consentField } from "./texts.ts";
import { openedVersionShape, versionField } from "./version.ts";

const MIN_AGE = 18;
// A learner's licence for a two-wheeler is given from 16.
const EARLIEST_DRIVING_AGE = 16;
const RATE_RANGE = complaint("field.rate");
const rate = numeric(
  z
    .number(RATE_RANGE)
    .min(0, RATE_RANGE)
    .max(100_000 * PAISE_PER_RUPEE, RATE_RANGE)
    .multipleOf(PAISE_PER_RUPEE, RATE_RANGE),
)
  .default(0)
  .describe("0, or left out, only in a city with a tariff");

export function checkExperience(
  { age, experienceYears }: { age: number; experienceYears: number },
  context: z.RefinementCtx,
): void {
  if (age >= MIN_AGE && experienceYears > age - EARLIEST_DRIVING_AGE)
    context.addIssue({ code: "custom", path: ["experienceYears"], message: complaint("field.experience") });
}

export const licenceNumberField = line(40).regex(/[\p{L}\p{N}]/u, complaint("field.licence"));

/** What staff say about a driver. */
export const driverDetailsSchema = z
  .object({
    name: requiredLine(MAX_LENGTH.name),
    age: wholeNumber(MIN_AGE, 99),
    city: requiredLine(MAX_LENGTH.name),
    phone: optionalPhoneField,
    experienceYears: wholeNumber(0, 80),
    hourlyRatePaise: rate,
    dailyRatePaise: rate,
    languages: listOf(requiredLine(40), 20),
    vehicleTypes: listOf<string>(
      z.enum(VEHICLE_CHOICES, complaint("field.choices", { choices: VEHICLE_CHOICES })),
      VEHICLE_CHOICES.length,
    ),
    gearboxes: listOf<string>(z.enum(GEARBOXES, complaint("field.choices", { choices: GEARBOXES })), GEARBOXES.length),
    description: paragraphs(MAX_LENGTH.specialRequests).default(""),
    available: flagField.describe("Whether the driver is taking new bookings"),
    weeklyDayOff: orNull(wholeNumber(0, 6).describe("0 is Sunday")),
    policeVerifiedOn: orNull(dateField),
    licenceNumber: orNull(licenceNumberField),
    licenceExpiresOn: orNull(dateField),
    sharePercent: wholeNumber(0, 100).default(0).describe("Of the fare before tax. 0 if salaried"),
  })
  .superRefine(checkExperience);
export type DriverDetails = z.infer<typeof driverDetailsSchema>;

export const driverInputSchema = driverDetailsSchema.safeExtend({
  photo: z.string().nullish().describe("An image in base64. Left out, the photo stays; null removes it"),
  language: optionalLanguageField.describe("Of their pages and texts. Left out, it stays; null is English with Hindi"),
  ...openedVersionShape,
});
export type DriverInput = z.infer<typeof driverInputSchema>;

/** A driver as staff see them, private details included. */
export const driverRecordSchema = driverSchema.omit({ tariffs: true }).extend({
  phone: z.string().nullable(),
  weeklyDayOff: z.int().nullable(),
  policeVerifiedOn: z.string().nullable(),
  licenceNumber: z.string().nullable(),
  licenceExpiresOn: z.string().nullable(),
  sharePercent: z.int(),
  language: chosenLanguageField,
  retired: z.boolean(),
  linkVersion: z.int().describe("Goes up each time that their private links are replaced"),
  version: versionField,
});
export type DriverRecord = z.infer<typeof driverRecordSchema>;

export const driverWithLinkSchema = driverRecordSchema.extend({
  homeUrl: z.url().nullable().describe("The private link to their own page. Null once they have retired"),
  consent: consentField,
});
export type DriverWithLink = z.infer<typeof driverWithLinkSchema>;

export const linkReplacementSchema = z.object({
  linkVersion: wholeNumber(0, MAX_INT32).optional().describe("Of the link to end. If that has ended, nothing changes"),
});

export const driverRecordPageSchema = pageOf(driverRecordSchema);

export const rosterQuerySchema = listQuerySchema.extend({
  city: line(MAX_LENGTH.name).optional(),
  show: z
    .enum(["current", "licence", "retired"])
    .default("current")
    .describe("`licence`: those whose licence ends within 30 days"),
});
export type RosterQuery = z.infer<typeof rosterQuerySchema>;

/** The answer to a change that can leave bookings without a driver. */
export const flaggedSchema = z.object({
  flaggedBookings: z.int().describe("This driver's bookings that now need attention"),
  reallottedBookings: z.int().default(0).describe("Those that asked for any driver, and now have another"),
  newDrivers: z
    .array(z.object({ bookingId: z.uuid(), driverName: z.string() }))
    .default([])
    .describe("Who has each of those"),
});
export type Flagged = z.infer<typeof flaggedSchema>;

export const savedDriverSchema = driverRecordSchema.extend(flaggedSchema.shape);
export type SavedDriver = z.infer<typeof savedDriverSchema>;

export const timeOffRequestSchema = z.object({
  fromDate: dateField,
  fromTime: orNull(timeField).describe("Null is the start of the day"),
  toDate: orNull(dateField).describe("Null is the same day"),
  toTime: orNull(timeField).describe("Null is the end of the day"),
  reason: line(MAX_LENGTH.place).default(""),
});
export type TimeOffRequest = z.infer<typeof timeOffRequestSchema>;

export const timeOffSchema = z.object({ id: z.int(), startsAt: instant, endsAt: instant, reason: z.string() });
export type TimeOff = z.infer<typeof timeOffSchema>;

export const timeOffPageSchema = pageOf(timeOffSchema);
