import { z } from "zod";
import { ATTENTION_LABELS, type Attention, BOOKING_STATUSES } from "../booking-status.ts";
import { BOOKING_TYPES } from "../hire.ts";
import { MAX_LENGTH } from "../limits.ts";
import { roleSchema } from "./account.ts";
import { driverIdField } from "./driver.ts";
import {
  dateField,
  emailField,
  instant,
  line,
  MAX_INT32,
  optionalPhoneField,
  orNull,
  paragraphs,
  requiredLine,
  wholeNumber,
} from "./fields.ts";
import { bookingTypeField, durationField, slotRequestSchema } from "./hire.ts";
import { listQuerySchema, pageOf } from "./paging.ts";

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

export const callerBookingSchema = bookingRequestSchema.safeExtend({
  contactName: requiredLine(MAX_LENGTH.name),
  contactEmail: orNull(emailField),
});
export type CallerBooking = z.infer<typeof callerBookingSchema>;

/** What is left out stays as it is. */
export const moveSchema = z.object({
  date: slotRequestSchema.shape.date,
  startTime: slotRequestSchema.shape.startTime,
  duration: durationField.optional(),
  pickupLocation: requiredLine(MAX_LENGTH.place).optional(),
  dropoffLocation: requiredLine(MAX_LENGTH.place).optional(),
});
export type Move = z.infer<typeof moveSchema>;

export const staffCancellationSchema = z.object({
  reason: requiredLine(MAX_LENGTH.place).describe("The customer is told this"),
});
export const closingSchema = z.object({ outcome: z.enum(["completed", "no_show"], "Choose completed or no-show.") });
export const replacementSchema = z.object({ driverId: driverIdField });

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
  cancelReason: z.string().nullable(),
});
export type Booking = z.infer<typeof bookingSchema>;

export const bookingPageSchema = pageOf(bookingSchema);

export const bookingEventSchema = z.object({
  kind: z.enum([
    "confirmed",
    "cancelled",
    "moved",
    "driver_replaced",
    "completed",
    "no_show",
    "flagged",
    "joined_account",
    "rated",
  ]),
  note: z.string().nullable(),
  at: instant,
  actorName: z.string().nullable(),
  actorRole: roleSchema.nullable(),
});
export type BookingEvent = z.infer<typeof bookingEventSchema>;

export const ownBookingSchema = bookingSchema.extend({
  driverPhone: z.string().nullable().describe("From three hours before the start"),
  stars: z.int().nullable().describe("The customer's rating, once given"),
});
export type OwnBooking = z.infer<typeof ownBookingSchema>;

/** A booking as staff see it. */
const deskBookingSchema = bookingSchema.extend({
  attention: z.enum(Object.keys(ATTENTION_LABELS) as Attention[]).nullable(),
});
export type DeskBooking = z.infer<typeof deskBookingSchema>;

export const deskBookingPageSchema = pageOf(deskBookingSchema);

export const bookingWithHistorySchema = deskBookingSchema.extend({
  driverCity: z.string(),
  driverPhone: z.string().nullable(),
  history: z.array(bookingEventSchema),
});
export type BookingWithHistory = z.infer<typeof bookingWithHistorySchema>;

export const bookingFiltersSchema = listQuerySchema.extend({
  status: z.enum([...BOOKING_STATUSES, "attention"], "Choose a status from the list.").optional(),
  bookingType: bookingTypeField.optional(),
  city: line(MAX_LENGTH.name).optional(),
  driverId: driverIdField.optional(),
  from: dateField.optional().describe("The first day on which a trip may start"),
  to: dateField.optional().describe("The last"),
});
export type BookingFilters = z.infer<typeof bookingFiltersSchema>;
