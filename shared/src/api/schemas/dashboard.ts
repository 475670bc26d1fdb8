import { z } from "zod";
import { bookingEventSchema, deskBookingPageSchema } from "./booking.ts";
import { driverRecordPageSchema } from "./driver-record.ts";

export const dashboardSchema = z.object({
  totalBookings: z.int(),
  activeUsers: z.int().describe("Customer accounts that are neither blocked nor closed"),
  recentActivity: z.array(bookingEventSchema.extend({ bookingId: z.uuid() })),
  today: deskBookingPageSchema,
  attention: z.object({
    bookings: deskBookingPageSchema,
    jobs: deskBookingPageSchema.describe("Not yet acknowledged by their drivers"),
    refundsOwed: z.int().describe("Bookings on which staff have to make a refund"),
    refundsToCredit: z.int().describe("Bookings refunded in Razorpay's dashboard, whose bills have yet to follow"),
    licences: driverRecordPageSchema,
    unsentMail: z.int(),
    waitingCmsTasks: z.int().describe("Changes, such as a removed colleague, that Strapi has not yet taken"),
  }),
  days: z
    .array(
      z.object({
        date: z.string(),
        bookings: z.int().describe("Made that day"),
        takingsPaise: z.int().describe("Of completed trips that began that day"),
      }),
    )
    .describe("The last 14 days"),
});
export type Dashboard = z.infer<typeof dashboardSchema>;
