import { z } from "zod";
import type { Progress } from "../../domain/booking-status.ts";
import {
  ALERT_LABELS,
  type Alert,
  ATTENTION_LABELS,
  type Attention,
  BOOKING_STATUSES,
  PROGRESS_LABELS,
} from "../../domain/booking-status.ts";
import { BOOKING_TYPES } from "../../domain/hire.ts";
import { MAX_LENGTH } from "../../domain/limits.ts";
import type { TripType } from "../../domain/tariff.ts";
import { TRIP_TYPES } from "../../domain/tariff.ts";
import { agreedRefundShape, billingShape, billSchema, checkBilling, paiseField } from "./bill.ts";
import { companyKindField, onCreditShape, overLimitShape } from "./company.ts";
import { driverIdField } from "./driver.ts";
import {
  complaint,
  dateField,
  emailField,
  flagField,
  instant,
  line,
  MAX_INT32,
  optionalPhoneField,
  orNull,
  paragraphs,
  REQUIRED,
  requiredLine,
  wholeNumber,
} from "./fields.ts";
import { bookingTypeField, durationField, slotRequestSchema, tripShape } from "./hire.ts";
import { bookingEventSchema } from "./history.ts";
import {
  earlierDriverSchema,
  followedTripSchema,
  indiaClock,
  jobNewsField,
  lateCostsField,
  tripCostsShape,
  tripStepField,
  upiClaimField,
} from "./job.ts";
import { chosenLanguageField, optionalLanguageField } from "./language.ts";
import { listQuerySchema, pageOf, pageShape, pagingSchema } from "./paging.ts";
import { phraseSchema } from "./phrase.ts";
import { seriesRuleSchema } from "./series-rule.ts";
import { nightBandsField } from "./tariff.ts";
import { textMessageSchema } from "./texts.ts";
import { openedVersionShape, versionField } from "./version.ts";

const quotedTotalShape = {
  quotedTotalPaise: wholeNumber(0, MAX_INT32).optional().describe("The total that was shown. Refused if it is another"),
};

function checkTrip(
  {
    driverId,
    city,
    tripType,
    dropoffLocation,
  }: { driverId?: number; city?: string; tripType?: TripType; dropoffLocation: string },
  context: z.RefinementCtx,
): void {
  if (!driverId && !city)
    for (const name of ["driverId", "city"]) context.addIssue({ code: "custom", path: [name], message: REQUIRED });
  // A named driver's trip may be going anywhere, unless it says that it comes back.
  const needsDropoff = tripType ? tripType === "one_way" : driverId !== undefined;
  if (needsDropoff && !dropoffLocation)
    context.addIssue({ code: "custom", path: ["dropoffLocation"], message: REQUIRED });
}

export const bookingRequestSchema = slotRequestSchema
  .safeExtend({
    driverId: driverIdField.optional().describe("Left out, a free driver in `city` is allotted"),
    ...tripShape,
    pickupLocation: requiredLine(MAX_LENGTH.place),
    dropoffLocation: line(MAX_LENGTH.place).default("").describe("A round trip needs none"),
    quotedDriverId: driverIdField.optional().describe("The driver of the quote, who is allotted if still free"),
    specialRequests: paragraphs(MAX_LENGTH.specialRequests).default(""),
    phone: optionalPhoneField,
    requestKey: line(100).optional().describe("Any unique text. Sent again, it returns the booking it first made"),
    quotedRatePaise: wholeNumber(0, MAX_INT32)
      .optional()
      .describe("The hourly or daily rate that the customer saw. The booking is refused if it has changed"),
    quotedExtras: line(100)
      .optional()
      .describe(
        "`nightChargePaise` and `dailyAllowancePaise` as the customer saw them, with a space between. Likewise",
      ),
    ...quotedTotalShape,
    ...billingShape,
    ...onCreditShape,
    passengerName: line(MAX_LENGTH.name)
      .optional()
      .describe("From a company's booker. `phone` is then the passenger's"),
  })
  .superRefine(checkBilling)
  // Also when another field is wrong, so that a form is told of all its gaps at once.
  .superRefine(checkTrip, { when: ({ value }) => typeof value === "object" && value !== null });
export type BookingRequest = z.infer<typeof bookingRequestSchema>;

export const callerBookingSchema = bookingRequestSchema.safeExtend({
  contactName: requiredLine(MAX_LENGTH.name),
  contactEmail: orNull(emailField),
  agreedPaise: paiseField.optional().describe("In place of the quote"),
  wantsTexts: flagField.describe("The caller has agreed to WhatsApp and SMS messages"),
  language: optionalLanguageField.describe("Of the caller's messages. Left out, a repeat caller keeps theirs"),
  ...overLimitShape,
});
export type CallerBooking = z.infer<typeof callerBookingSchema>;

/** What is left out stays as it is. */
export const moveSchema = z.object({
  date: slotRequestSchema.shape.date,
  startTime: slotRequestSchema.shape.startTime,
  duration: durationField.optional(),
  pickupLocation: requiredLine(MAX_LENGTH.place).optional(),
  dropoffLocation: line(MAX_LENGTH.place).optional(),
  ...openedVersionShape,
  ...quotedTotalShape,
  ...agreedRefundShape,
});
export type Move = z.infer<typeof moveSchema>;

export const staffMoveSchema = moveSchema.extend({
  atCustomersRequest: flagField.describe("Count it as the customer's move, for the refund policy"),
});

export const contactSchema = z.object({
  contactName: requiredLine(MAX_LENGTH.name),
  phone: optionalPhoneField,
  specialRequests: paragraphs(MAX_LENGTH.specialRequests).default(""),
  ...openedVersionShape,
});
export const staffContactSchema = contactSchema.extend({ contactEmail: orNull(emailField) });
export type ContactCorrection = z.infer<typeof contactSchema> & { contactEmail?: string | null };

export const staffCancellationSchema = z.object({
  reason: requiredLine(MAX_LENGTH.place).describe("The customer is told this"),
  atCustomersRequest: flagField.describe("Refund by the customer's policy, and not in full"),
  refundPaise: paiseField.optional().describe("The refund that staff saw. Refused if it is another"),
  ...openedVersionShape,
});
export const cancellationSchema = z.object({
  refundPaise: paiseField.optional().describe("The refund that the customer saw. Refused if it is now less"),
});
export const closingSchema = z.object({
  outcome: z.enum(["completed", "no_show"], complaint("field.outcome")),
  ended: indiaClock.describe("India time. Needed to complete a trip that is under way"),
  ...openedVersionShape,
});
export type Closing = z.infer<typeof closingSchema>;
export const reopeningSchema = z.object({ ...openedVersionShape, ...agreedRefundShape });
export type Reopening = z.infer<typeof reopeningSchema>;

export const replacementSchema = z.object({ driverId: driverIdField, ...openedVersionShape });
export type Replacement = z.infer<typeof replacementSchema>;

export const bookingSchema = z.object({
  id: z.uuid(),
  status: z.enum(BOOKING_STATUSES),
  driverId: z.int(),
  driverName: z.string(),
  driverPhotoUrl: z.string().nullable(),
  anyDriver: z.boolean().describe("True if the driver was allotted, and so may be changed without asking"),
  tripType: z.enum(TRIP_TYPES).nullable().describe("Null for a named driver's trip that gave none"),
  gearbox: z.string().nullable(),
  vehicleType: z.string().nullable(),
  contactName: z.string(),
  contactEmail: z.string().nullable(),
  contactPhone: z.string().nullable(),
  language: chosenLanguageField,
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
  chargedPaise: z.int().nullable().describe("What a cancelled booking or a no-show cost in the end"),
  version: versionField.describe(
    "Of its time, places, driver and progress. Send it as `openedVersion` with a change to them",
  ),
  createdAt: instant,
  updatedAt: instant,
  cancelledAt: instant.nullable(),
  cancelReason: z.string().nullable(),
  cancelPhrase: phraseSchema.nullable(),
  payBy: instant.nullable().describe("When a pending booking lapses, or a cancelled one did"),
  tripStartedAt: instant.nullable(),
  tripEndedAt: instant.nullable(),
  companyId: z.int().nullable().describe("Set on a trip on credit, which nobody pays the driver for"),
  reference: z.string().describe("The company's own reference or cost centre"),
  seriesId: z.int().nullable(),
});
export type Booking = z.infer<typeof bookingSchema>;

export const bookingPageSchema = pageOf(bookingSchema);

export const ownBookingsQuerySchema = pagingSchema.extend({
  grouped: flagField.describe("List each series once, by its next trip or else its last"),
});
export type OwnBookingsQuery = z.infer<typeof ownBookingsQuerySchema>;

const listedBookingSchema = bookingSchema.extend({ series: seriesRuleSchema.nullable().describe("Only when grouped") });
export type ListedBooking = z.infer<typeof listedBookingSchema>;

export const ownBookingsSchema = z.object({
  items: z.array(listedBookingSchema),
  ...pageShape,
  company: z.object({ id: z.int(), name: z.string() }).nullable().describe("The one that this login books for"),
});
export type OwnBookings = z.infer<typeof ownBookingsSchema>;

const billedShape = {
  bill: billSchema,
  billing: z.object({
    billingName: z.string().nullable(),
    billingAddress: z.string().nullable(),
    billingState: z.string().nullable(),
    billingGstin: z.string().nullable(),
  }),
  billingVersion: versionField,
  contactVersion: versionField,
  terms: z
    .object({
      dailyDutyHours: z.int(),
      overtimeGraceMinutes: z.int(),
      overtimePercent: z.int(),
      nightChargePaise: z.int(),
      dailyAllowancePaise: z.int(),
      tariff: z
        .object({ packageHours: z.int(), packagePaise: z.int(), returnFarePaise: z.int(), nightBands: nightBandsField })
        .optional(),
      agreedPaise: z.int().optional(),
      monthlyPaise: z.int().optional(),
      discountPercent: z.int().optional(),
      charges: z.array(z.object({ key: z.string(), label: z.string(), paise: z.int() })).optional(),
    })
    .describe("The charges that it was made under"),
  wantedMove: z
    .object({ startsAt: instant, endsAt: instant, payablePaise: z.int() })
    .nullable()
    .describe("A move that is made once the difference is paid"),
  cancellationRefundPaise: z.int().describe("What the customer would get back by cancelling now"),
  payer: z
    .object({ id: z.int(), kind: companyKindField, name: z.string(), invoiceNumber: z.string().nullable() })
    .nullable()
    .describe("Whose monthly invoice it goes on. Nothing is then due on the trip itself"),
};

export const ownBookingSchema = bookingSchema.extend({
  driverPhone: z.string().nullable().describe("From three hours before the start"),
  driverInDoubt: z.boolean().describe("True while the driver cannot come, and staff have yet to find another"),
  locked: z
    .boolean()
    .describe("True through the link of a blocked or erased customer, which cannot move, cancel or rate"),
  stars: z.int().nullable().describe("The customer's rating, once given"),
  startCode: z.string().nullable().describe("To tell the driver, until the trip has started"),
  step: tripStepField,
  family: z
    .object({ url: z.url(), linkVersion: z.int(), stamp: followedTripSchema.shape.stamp })
    .nullable()
    .describe("The link that only shows the trip's progress, while it works"),
  series: seriesRuleSchema
    .extend({
      version: versionField,
      days: z.array(
        bookingSchema
          .pick({ id: true, status: true, startsAt: true, driverName: true })
          .extend({ path: z.string().describe("Its page on the site") }),
      ),
    })
    .nullable(),
  repeatable: z.boolean().describe("Whether this login can repeat it weekly"),
  ...billedShape,
});
export type OwnBooking = z.infer<typeof ownBookingSchema>;

/** A booking as staff see it. */
export const deskBookingSchema = bookingSchema.extend({
  attention: z.enum(Object.keys(ATTENTION_LABELS) as Attention[]).nullable(),
  jobNews: jobNewsField,
  progress: z.enum(Object.keys(PROGRESS_LABELS) as Progress[]).nullable(),
  step: tripStepField,
  alert: z.enum(Object.keys(ALERT_LABELS) as Alert[]).nullable(),
  upiClaimPaise: upiClaimField,
});
export type DeskBooking = z.infer<typeof deskBookingSchema>;

export const deskBookingPageSchema = pageOf(deskBookingSchema);

const toTellSchema = z.object({
  text: z.string().nullable(),
  automatic: z.boolean().describe("Whether they get texts anyway"),
});

export const bookingWithHistorySchema = deskBookingSchema.extend({
  customerRecordId: z.int().nullable().describe("That of its number"),
  driverCity: z.string(),
  driverPhone: z.string().nullable(),
  history: z.array(bookingEventSchema),
  revision: z.int(),
  jobUrl: z.url().nullable().describe("The driver's private page, while it works"),
  guestUrl: z
    .url()
    .describe(
      "The customer's private page, which needs no account. Staff who cannot change bookings get the page that does",
    ),
  texts: z.array(textMessageSchema).describe("Its WhatsApp and SMS messages, oldest first"),
  toTell: z
    .object({ customer: toTellSchema, driver: toTellSchema })
    .nullable()
    .describe("Its latest news, for staff to send by hand. Null for those who cannot change bookings"),
  ...tripCostsShape,
  earlyStartCharged: z.boolean(),
  lateCosts: lateCostsField,
  tripVersion: versionField,
  priceVersion: versionField,
  payerVersion: versionField,
  series: seriesRuleSchema.nullable(),
  earlierDrivers: z.array(earlierDriverSchema),
  ...billedShape,
});
export type BookingWithHistory = z.infer<typeof bookingWithHistorySchema>;

export const bookingFiltersSchema = listQuerySchema.extend({
  status: z
    .enum([...BOOKING_STATUSES, "attention", "unseen", "late", "running", "alerts", "upi"], complaint("field.status"))
    .optional(),
  bookingType: bookingTypeField.optional(),
  city: line(MAX_LENGTH.name).optional(),
  driverId: driverIdField.optional(),
  customerId: line(100).optional().describe("An account's id"),
  customerRecordId: wholeNumber(1, MAX_INT32).optional().describe("Those that give this record's number"),
  companyId: wholeNumber(1, MAX_INT32).optional(),
  from: dateField.optional().describe("The first day on which a trip may start"),
  to: dateField.optional().describe("The last"),
});
export type BookingFilters = z.infer<typeof bookingFiltersSchema>;
