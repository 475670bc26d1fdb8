import { z } from "zod";
import { BOOKING_STATUSES } from "../booking-status.ts";
import { BOOKING_TYPES } from "../hire.ts";
import { MAX_LENGTH } from "../limits.ts";
import { roleSchema } from "./account.ts";
import { driverIdField } from "./driver.ts";
import { instant, line, MAX_INT32, optionalPhoneField, paragraphs, requiredLine, wholeNumber } from "./fields.ts";
import { slotRequestSchema } from "./hire.ts";
import { pageOf } from "./paging.ts";

export const bookingRequestSchema = slotRequestSchema.safeExtend({
  driverId: driverIdField,
  pickupLocation: requiredLine(MAX_LENGTH.place),
  dropoffLocation: requiredLine(MAX_LENGTH.place),
  specialRequests: paragraphs(MAX_LENGTH.specialRequests).default(""),
  phone: optionalPhoneField,
  requestKey: line(100).optional().describe("Any unique text. Sent again, it returns the booking it first made"),
  quotedRatePaise: wholeNumber(0, MAX_INT32)
    .optional()
    .describe("The hourly or daily rate that the customer saw. The booking is refused if it has changed"),
});
export type BookingRequest = z.infer<typeof bookingRequestSchema>;

export const bookingSchema = z.object({
  id: z.uuid(),
  status: z.enum(BOOKING_STATUSES),
  driverId: z.int(),
  driverName: z.string(),
  driverPhotoUrl: z.string().nullable(),
  contactName: z.string(),
  contactEmail: z.string().nullable(),
  contactPhone: z.string().nullable(),
  bookingType: z.enum(BOOKING_TYPES),
  duration: z.int(),
  startsAt: instant,
  endsAt: instant,
  pickupLocation: z.string(),
  dropoffLocation: z.string(),
  specialRequests: z.string(),
  hourlyRatePaise: z.int(),
  dailyRatePaise: z.int(),
  totalPaise: z.int(),
  createdAt: instant,
  updatedAt: instant,
  cancelledAt: instant.nullable(),
});
export type Booking = z.infer<typeof bookingSchema>;

export const bookingPageSchema = pageOf(bookingSchema);

export const bookingEventSchema = z.object({
  kind: z.enum(["confirmed", "cancelled"]),
  at: instant,
  actorName: z.string().nullable(),
  actorRole: roleSchema.nullable(),
});
export type BookingEvent = z.infer<typeof bookingEventSchema>;

export const bookingWithHistorySchema = bookingSchema.extend({ history: z.array(bookingEventSchema) });
export type BookingWithHistory = z.infer<typeof bookingWithHistorySchema>;
