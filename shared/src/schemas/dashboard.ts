import { z } from "zod";
import { bookingEventSchema } from "./booking.ts";

export const dashboardSchema = z.object({
  totalBookings: z.int(),
  activeUsers: z.int().describe("Customer accounts"),
  recentActivity: z.array(bookingEventSchema.extend({ bookingId: z.uuid(), driverName: z.string() })),
});
export type Dashboard = z.infer<typeof dashboardSchema>;
