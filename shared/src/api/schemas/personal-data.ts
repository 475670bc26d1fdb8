import { z } from "zod";
import { accountSchema } from "./account.ts";
import { bookingSchema, ownBookingSchema } from "./booking.ts";
import { customerRecordSchema } from "./customer.ts";
import { consentField } from "./texts.ts";

const tripDataSchema = z.object({
  bookings: z.array(bookingSchema.extend(ownBookingSchema.shape.billing.shape)),
  reviews: z.array(z.object({ bookingId: z.uuid(), stars: z.int(), comment: z.string() })),
});
export type TripData = z.infer<typeof tripDataSchema>;

export const personalDataSchema = z.object({
  account: accountSchema,
  consent: consentField,
  customerRecords: z.array(customerRecordSchema).describe("Those of the numbers that are this account's alone"),
  ...tripDataSchema.shape,
});
export type PersonalData = z.infer<typeof personalDataSchema>;

export const customerDataSchema = z.object({
  customerRecord: customerRecordSchema,
  consent: consentField,
  ...tripDataSchema.shape,
});
export type CustomerData = z.infer<typeof customerDataSchema>;
