import { z } from "zod";
import { accountSchema } from "./account.ts";
import { bookingSchema, ownBookingSchema } from "./booking.ts";

export const personalDataSchema = z.object({
  account: accountSchema,
  bookings: z.array(bookingSchema.extend(ownBookingSchema.shape.billing.shape)),
  reviews: z.array(z.object({ bookingId: z.uuid(), stars: z.int(), comment: z.string() })),
});
export type PersonalData = z.infer<typeof personalDataSchema>;
