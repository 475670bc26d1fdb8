import { dashboardSchema } from "@drivesaathi/shared/api/schemas/dashboard";
import type { Deps } from "../platform/deps.ts";
import { type Api, FOR_STAFF } from "../platform/http/api.ts";
import { readDashboard } from "./read-dashboard.ts";

export function dashboardRoutes(api: Api, deps: Deps): void {
  api.get(
    "/admin/dashboard",
    {
      config: FOR_STAFF,
      schema: { summary: "Figures, today's trips and what needs attention", response: { 200: dashboardSchema } },
    },
    () => readDashboard(deps),
  );
}
