import { z } from "zod";
import { BOOKING_STATUSES, TRIP_STEPS } from "../../domain/booking-status.ts";
import { BOOKING_TYPES } from "../../domain/hire.ts";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { TRIP_TYPES } from "../../domain/tariff.ts";
import { agreedRefundShape, paiseField } from "./bill.ts";
import { complaint, instant, line, MAX_INT32, orNull, requiredLine, wholeNumber, yesOrNoField } from "./fields.ts";
import { chosenLanguageField } from "./language.ts";
import { seriesRuleSchema } from "./series-rule.ts";
import { openedVersionShape, versionField } from "./version.ts";

/** What a driver reports once a trip has ended. Each is the whole amount, so sending it again corrects it. */
const tripCostsSchema = z.object({
  dutyHours: orNull(wholeNumber(1, 24 * 14)).describe("For a daily hire: all days together"),
  tollsPaise: paiseField.default(0),
  parkingPaise: paiseField.default(0),
  cashPaise: paiseField.default(0).describe("Collected from the customer by the driver"),
});
export type TripCosts = z.infer<typeof tripCostsSchema>;

export const costReportSchema = tripCostsSchema.extend(openedVersionShape);
export type CostReport = z.infer<typeof costReportSchema>;

const CLOCK = complaint("field.date_and_time");
export const indiaClock = orNull(
  z.iso.datetime({ local: true, precision: -1, error: CLOCK }).length(16, CLOCK),
).describe("India time, such as 2030-03-25T14:30");

export const tripCorrectionSchema = costReportSchema.extend({
  started: indiaClock,
  ended: indiaClock,
  earlyStartCharged: z
    .boolean(complaint("field.yes_or_no"))
    .optional()
    .describe("The customer asked for the time before the booked start. Left out, it stays"),
  ...agreedRefundShape,
});
export type TripCorrection = z.infer<typeof tripCorrectionSchema>;

export const earlierDriverCorrectionSchema = costReportSchema.omit({ dutyHours: true }).extend({
  partPercent: orNull(wholeNumber(0, 100)).describe("Of the trip, for the share and the allowance. Null goes by time"),
  ...agreedRefundShape,
});
export type EarlierDriverCorrection = z.infer<typeof earlierDriverCorrectionSchema>;

export const acknowledgementSchema = z.object({
  revision: wholeNumber(0, MAX_INT32).optional().describe("Of the job as it was seen. Refused if it has changed since"),
});
export const startCodeSchema = z.object({ code: requiredLine(20) });

export const tripCostsShape = {
  dutyHours: z.int().nullable(),
  tollsPaise: z.int(),
  parkingPaise: z.int(),
  cashPaise: z.int(),
  needsDutyHours: z.boolean().describe("True while a daily hire may have run over its duty hours, and nobody has said"),
};

export const lateCostsField = z
  .string()
  .nullable()
  .describe("What the driver sent after the bill was closed, until it is answered");

/** A driver who was replaced after the trip's start. */
export const earlierDriverSchema = z.object({
  driverId: z.int(),
  driverName: z.string(),
  part: z.number().describe("Their part of the trip, from 0 to 1"),
  partPercent: z.int().nullable().describe("Set when staff have chosen it"),
  tollsPaise: z.int(),
  parkingPaise: z.int(),
  cashPaise: z.int(),
  lateCosts: lateCostsField,
  version: versionField,
});
export type EarlierDriver = z.infer<typeof earlierDriverSchema>;
export const jobNewsField = z
  .enum(["new", "moved", "cancelled"])
  .nullable()
  .describe("What the driver has yet to acknowledge");

export const tripStepField = z
  .enum(TRIP_STEPS)
  .nullable()
  .describe("How far it has got. Null unless it is going ahead");

export const approachSchema = acknowledgementSchema.extend({
  step: z.enum(["on_way", "reached"], complaint("field.from_list")),
});
export type Approach = z.infer<typeof approachSchema>;

export const upiClaimField = z.int().describe("What the driver says was paid by UPI. It counts once staff confirm it");

export const upiClaimSchema = z.object({
  amountPaise: paiseField.describe("All that is due, as it was shown. 0 takes the claim back"),
});

export const upiVerdictSchema = z.object({
  amountPaise: paiseField.describe("The claim that staff saw. Refused if it is another"),
  received: yesOrNoField,
  reference: line(MAX_LENGTH.name).default(""),
});
export type UpiVerdict = z.infer<typeof upiVerdictSchema>;

/** A trip as the customer's family sees it. */
export const followedTripSchema = z.object({
  status: z.enum(BOOKING_STATUSES),
  step: tripStepField,
  driver: z.object({ name: z.string(), photoUrl: z.string().nullable() }).nullable().describe("Null while in doubt"),
  startsAt: instant,
  endsAt: instant,
  pickupLocation: z.string(),
  dropoffLocation: z.string(),
  stamp: z.string().describe("Changes whenever the booking does"),
});
export type FollowedTrip = z.infer<typeof followedTripSchema>;

/** A booking as its driver sees it. */
export const jobSchema = z.object({
  reference: z.string(),
  stage: z.enum(["waiting", "ready", "driving", "ended", "closed", "cancelled"]),
  handedOver: z.boolean().describe("True for a driver who was replaced on the way, and has only their costs to report"),
  news: jobNewsField,
  declined: z.boolean().describe("True from their no until someone else has it"),
  step: tripStepField,
  version: versionField,
  revision: z.int(),
  driverName: z.string(),
  language: chosenLanguageField.describe("The driver's. Null until one is chosen"),
  bookingType: z.enum(BOOKING_TYPES),
  tripType: z.enum(TRIP_TYPES).nullable(),
  gearbox: z.string().nullable(),
  vehicleType: z.string().nullable(),
  startsAt: instant,
  endsAt: instant,
  tripStartedAt: instant.nullable(),
  tripEndedAt: instant.nullable(),
  customer: z
    .object({
      name: z.string(),
      phone: z.string().nullable(),
      pickup: z.string(),
      dropoff: z.string().describe("Empty for a trip that comes back to its pickup"),
      requests: z.string(),
    })
    .nullable()
    .describe("Null once the job is cancelled or handed over"),
  series: seriesRuleSchema
    .extend({ days: z.array(instant).describe("The starts of the next 31") })
    .nullable()
    .describe("Counting only this driver's days. A yes to one is a yes to all"),
  onCredit: z.boolean().describe("True if it goes on a monthly invoice, so that the driver collects nothing"),
  duePaise: z.int(),
  upiClaimPaise: upiClaimField,
  upiDenied: z.boolean().describe("True if staff could not find the last such payment, and something is still due"),
  ...tripCostsShape,
});
export type Job = z.infer<typeof jobSchema>;
