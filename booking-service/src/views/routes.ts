import { schedulePageSchema, scheduleQuerySchema } from "@drivesaathi/shared/api/schemas/schedule";
import type { Deps } from "../platform/deps.ts";
import { type Api, FOR_STAFF } from "../platform/http/api.ts";
import { readSchedule } from "./read-schedule.ts";

export function scheduleRoutes(api: Api, deps: Deps): void {
  api.get(
    "/admin/schedule",
    {
      config: FOR_STAFF,
      schema: {
        summary: "Each driver's trips and time away",
        querystring: scheduleQuerySchema,
        response: { 200: schedulePageSchema },
      },
    },
    ({ query }) => readSchedule(deps, query),
  );
}
