import { z } from "zod";
import { deskBookingPageSchema } from "./booking.ts";
import { driverRecordPageSchema } from "./driver-record.ts";
import { bookingEventSchema } from "./history.ts";

/** Each part is there only for those whose role includes it. An owner gets all of them. */
export const dashboardSchema = z.object({
  freeDrivers: z
    .object({ total: z.int(), more: z.boolean().optional() })
    .optional()
    .describe("Those who could start an hour's trip now"),
  late: deskBookingPageSchema.optional(),
  running: deskBookingPageSchema.optional(),
  outstanding: z
    .object({
      driversPaise: z.int().describe("The balances of the drivers who owe the firm"),
      customersPaise: z.int().describe("Due on closed bills"),
    })
    .optional(),
  totalBookings: z.int().optional(),
  activeUsers: z.int().optional().describe("Customer accounts that are neither blocked nor closed"),
  recentActivity: z.array(bookingEventSchema.extend({ bookingId: z.uuid() })).optional(),
  today: deskBookingPageSchema.optional(),
  attention: z
    .object({
      bookings: deskBookingPageSchema,
      jobs: deskBookingPageSchema.describe("Not yet acknowledged by their drivers"),
      alerts: deskBookingPageSchema.describe("Not accepted in time, or with nobody at the pickup by the start"),
      upiClaims: deskBookingPageSchema.describe("Paid by UPI, their drivers say"),
      unsentTexts: z.int(),
      leaveRequests: z.int(),
      applications: z.int(),
      refundsOwed: z.int().describe("Bookings on which staff have to make a refund"),
      refundsToCredit: z.int().describe("Bookings refunded in Razorpay's dashboard, whose bills have yet to follow"),
      licences: driverRecordPageSchema,
      unsentMail: z.int(),
      waitingCmsTasks: z.int().describe("Changes, such as a removed colleague, that Strapi has not yet taken"),
    })
    .partial(),
  days: z
    .array(
      z.object({
        date: z.string(),
        bookings: z.int().describe("Made that day"),
        takingsPaise: z.int().optional().describe("Of completed trips that began that day"),
      }),
    )
    .optional()
    .describe("The last 14 days"),
});
export type Dashboard = z.infer<typeof dashboardSchema>;
