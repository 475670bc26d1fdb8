import { z } from "zod";
import { BOOKING_TYPES } from "../hire.ts";
import { paiseField } from "./bill.ts";
import { instant, MAX_INT32, orNull, requiredLine, wholeNumber } from "./fields.ts";

/** What a driver reports once a trip has ended. Each is the whole amount, so sending it again corrects it. */
export const tripCostsSchema = z.object({
  dutyHours: orNull(wholeNumber(1, 24 * 14)).describe("For a daily hire: all days together"),
  tollsPaise: paiseField.default(0),
  parkingPaise: paiseField.default(0),
  cashPaise: paiseField.default(0).describe("Collected from the customer by the driver"),
});
export type TripCosts = z.infer<typeof tripCostsSchema>;

const CLOCK = "Enter a date and a time.";
const indiaClock = orNull(z.iso.datetime({ local: true, precision: -1, error: CLOCK }).length(16, CLOCK)).describe(
  "India time, such as 2030-03-25T14:30",
);

export const tripCorrectionSchema = tripCostsSchema.extend({ started: indiaClock, ended: indiaClock });
export type TripCorrection = z.infer<typeof tripCorrectionSchema>;

export const acknowledgementSchema = z.object({
  revision: wholeNumber(0, MAX_INT32).optional().describe("Of the job as it was seen. Refused if it has changed since"),
});
export const startCodeSchema = z.object({ code: requiredLine(20) });

export const tripCostsShape = {
  dutyHours: z.int().nullable(),
  tollsPaise: z.int(),
  parkingPaise: z.int(),
  cashPaise: z.int(),
};
export const jobNewsField = z
  .enum(["new", "moved", "cancelled"])
  .nullable()
  .describe("What the driver has yet to acknowledge");

/** A booking as its driver sees it. */
export const jobSchema = z.object({
  reference: z.string(),
  stage: z.enum(["waiting", "ready", "driving", "ended", "closed", "cancelled"]),
  news: jobNewsField,
  revision: z.int(),
  driverName: z.string(),
  bookingType: z.enum(BOOKING_TYPES),
  startsAt: instant,
  endsAt: instant,
  tripStartedAt: instant.nullable(),
  tripEndedAt: instant.nullable(),
  customer: z
    .object({
      name: z.string(),
      phone: z.string().nullable(),
      pickup: z.string(),
      dropoff: z.string(),
      requests: z.string(),
    })
    .nullable()
    .describe("Null once the job is cancelled"),
  duePaise: z.int(),
  ...tripCostsShape,
});
export type Job = z.infer<typeof jobSchema>;
