import {
  acknowledgementSchema,
  costReportSchema,
  earlierDriverCorrectionSchema,
  jobSchema,
  startCodeSchema,
  tripCorrectionSchema,
} from "@drivesaathi/shared/api/schemas/job";
import { withBooking } from "../../bookings/with-booking.ts";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import {
  type Api,
  bookingParams,
  FOR_ANYONE as config,
  DONE,
  done,
  driverParams,
  FOR_STAFF,
  tokenParams as params,
} from "../../platform/http/api.ts";
import { correctEarlierDriver, correctTrip } from "./correct-trip.ts";
import { acknowledge, acknowledgeJob, endTrip, reportCosts, startTrip } from "./do-job.ts";
import { showJob } from "./job-link.ts";

/** The token in a driver's link is all the login that they have. */
export function jobRoutes(api: Api, deps: Deps): void {
  api.get(
    "/jobs/:token",
    { config, schema: { summary: "A driver's job", params, response: { 200: jobSchema } } },
    (request) => showJob(deps, request.params.token),
  );

  api.post(
    "/jobs/:token/acknowledge",
    { config, schema: { summary: "Say that it has been seen", params, body: acknowledgementSchema, response: DONE } },
    (request) => done(acknowledgeJob(deps, request.params.token, request.body.revision)),
  );

  api.post(
    "/jobs/:token/start",
    {
      config,
      schema: { summary: "Start the trip, with the customer's code", params, body: startCodeSchema, response: DONE },
    },
    (request) => done(startTrip(deps, request.params.token, request.body.code)),
  );

  api.post("/jobs/:token/end", { config, schema: { summary: "End it", params, response: DONE } }, (request) =>
    done(endTrip(deps, request.params.token)),
  );

  api.post(
    "/jobs/:token/costs",
    {
      config,
      schema: {
        summary: "Report tolls, parking and cash, until the bill is closed",
        params,
        body: costReportSchema,
        response: DONE,
      },
    },
    (request) => done(reportCosts(deps, request.params.token, request.body)),
  );

  api.post(
    "/admin/bookings/:bookingId/acknowledge",
    {
      config: FOR_STAFF,
      schema: {
        summary: "Note that its driver has been told",
        params: bookingParams,
        body: acknowledgementSchema,
        response: DONE,
      },
    },
    (request) =>
      done(
        withBooking(deps, request.params.bookingId, { actorId: callerOf(request).id }, (work) =>
          acknowledge(work, request.body.revision),
        ),
      ),
  );

  api.post(
    "/admin/bookings/:bookingId/trip",
    {
      config: FOR_STAFF,
      schema: {
        summary: "Record or correct all of its trip",
        params: bookingParams,
        body: tripCorrectionSchema,
        response: DONE,
      },
    },
    (request) => done(correctTrip(deps, callerOf(request), request.params.bookingId, request.body)),
  );

  api.put(
    "/admin/bookings/:bookingId/earlier-drivers/:driverId",
    {
      config: FOR_STAFF,
      schema: {
        summary: "Correct the part and the costs of a driver who handed its trip over",
        params: bookingParams.extend(driverParams.shape),
        body: earlierDriverCorrectionSchema,
        response: DONE,
      },
    },
    (request) => done(correctEarlierDriver(deps, callerOf(request), request.params, request.body)),
  );
}
