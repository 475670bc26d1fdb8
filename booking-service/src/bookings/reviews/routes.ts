import { listQuerySchema, pagingSchema } from "@drivesaathi/shared/api/schemas/paging";
import { ratingSchema, reviewPageSchema } from "@drivesaathi/shared/api/schemas/review";
import { z } from "zod";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import {
  type Api,
  bookingParams,
  DONE,
  done,
  driverParams,
  FOR_ACCOUNTS,
  FOR_ANYONE,
  FOR_STAFF,
  FOR_STAFF_EDITING_CATALOGUE,
  numberIdParams,
} from "../../platform/http/api.ts";
import { hideReview } from "./hide-review.ts";
import { rateTrip } from "./rate-trip.ts";
import { listReviews } from "./review-store.ts";

const response = { 200: reviewPageSchema };

export function reviewRoutes(api: Api, deps: Deps): void {
  api.post(
    "/bookings/:bookingId/review",
    {
      config: { ...FOR_ACCOUNTS, changesCatalogue: true },
      schema: { summary: "Rate a completed trip, once", params: bookingParams, body: ratingSchema, response: DONE },
    },
    (request) => done(rateTrip(deps, callerOf(request), request.params.bookingId, request.body)),
  );

  api.get(
    "/drivers/:driverId/reviews",
    {
      config: FOR_ANYONE,
      schema: {
        summary: "A driver's reviews, newest first",
        params: driverParams,
        querystring: pagingSchema,
        response,
      },
    },
    ({ params, query }) => listReviews(deps.db, query, params.driverId),
  );

  api.get(
    "/admin/reviews",
    { config: FOR_STAFF, schema: { summary: "All reviews, hidden ones too", querystring: listQuerySchema, response } },
    ({ query }) => listReviews(deps.db, query),
  );

  api.put(
    "/admin/reviews/:id/hidden",
    {
      config: FOR_STAFF_EDITING_CATALOGUE,
      schema: {
        summary: "Hide or show a review",
        params: numberIdParams,
        body: z.object({ hidden: z.boolean() }),
        response: DONE,
      },
    },
    ({ params, body }) => done(hideReview(deps, params.id, body.hidden)),
  );
}
