import { flaggedSchema, timeOffPageSchema, timeOffRequestSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import { pagingSchema } from "@drivesaathi/shared/api/schemas/paging";
import { addTimeOff, removeTimeOff } from "../../dispatch/roster/change-time-off.ts";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import { type Api, FOR_STAFF as config, numberIdParams, driverParams as params } from "../../platform/http/api.ts";
import { listComingTimeOff } from "./time-off-store.ts";

const response = { 200: flaggedSchema };

export function timeOffRoutes(api: Api, deps: Deps): void {
  api.get(
    "/admin/drivers/:driverId/time-off",
    {
      config,
      schema: {
        summary: "A driver's present and coming time off",
        params,
        querystring: pagingSchema,
        response: { 200: timeOffPageSchema },
      },
    },
    (request) => listComingTimeOff(deps.db, request.params.driverId, deps.now(), request.query),
  );

  api.post(
    "/admin/drivers/:driverId/time-off",
    {
      config,
      schema: {
        summary: "Give time off, and flag the bookings that it falls on",
        params,
        body: timeOffRequestSchema,
        response,
      },
    },
    (request) => addTimeOff(deps, callerOf(request), request.params.driverId, request.body),
  );

  api.delete(
    "/admin/drivers/:driverId/time-off/:id",
    { config, schema: { summary: "Take time off back", params: params.extend(numberIdParams.shape), response } },
    (request) => removeTimeOff(deps, callerOf(request), request.params.driverId, request.params.id),
  );
}
