import { dashboardSchema } from "@drivesaathi/shared/schemas/dashboard";
import { countAccounts } from "../accounts/account-store.ts";
import { countBookings } from "../bookings/booking-store.ts";
import { listRecentActivity } from "../bookings/history-store.ts";
import type { Deps } from "../deps.ts";
import type { Api } from "../http/api.ts";

export function dashboardRoutes(api: Api, { db }: Deps): void {
  api.get(
    "/admin/dashboard",
    {
      config: { access: "staff" },
      schema: { summary: "Figures and recent activity", response: { 200: dashboardSchema } },
    },
    async () => ({
      totalBookings: await countBookings(db),
      activeUsers: await countAccounts(db, "customer"),
      recentActivity: await listRecentActivity(db, 8),
    }),
  );
}
