import {
  bookingPageSchema,
  bookingRequestSchema,
  bookingSchema,
  bookingWithHistorySchema,
} from "@drivesaathi/shared/schemas/booking";
import { line } from "@drivesaathi/shared/schemas/fields";
import { pagingSchema } from "@drivesaathi/shared/schemas/paging";
import { z } from "zod";
import type { Deps } from "../deps.ts";
import { callerOf } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { listBookings, requireBooking, toBooking } from "./booking-store.ts";
import { cancelBooking } from "./cancel-booking.ts";
import { createBooking } from "./create-booking.ts";
import { listHistory } from "./history-store.ts";

const params = z.object({ bookingId: line(100) });
const listing = { querystring: pagingSchema, response: { 200: bookingPageSchema } };

export function bookingRoutes(api: Api, deps: Deps): void {
  const { db } = deps;

  api.post(
    "/bookings",
    {
      config: { access: "account" },
      schema: { summary: "Book a driver", body: bookingRequestSchema, response: { 201: bookingSchema } },
    },
    async (request, reply) => reply.code(201).send(await createBooking(deps, callerOf(request), request.body)),
  );

  api.get(
    "/bookings",
    { config: { access: "account" }, schema: { summary: "The caller's bookings, newest first", ...listing } },
    (request) => listBookings(db, { accountId: callerOf(request).id }, request.query),
  );

  api.get(
    "/bookings/:bookingId",
    {
      config: { access: "account" },
      schema: { summary: "One of the caller's bookings", params, response: { 200: bookingSchema } },
    },
    async (request) =>
      toBooking(await requireBooking(db, { accountId: callerOf(request).id }, request.params.bookingId)),
  );

  api.post(
    "/bookings/:bookingId/cancel",
    {
      config: { access: "account" },
      schema: {
        summary: "Cancel one of the caller's bookings; harmless to repeat",
        params,
        response: { 200: bookingSchema },
      },
    },
    (request) => cancelBooking(deps, callerOf(request), request.params.bookingId),
  );

  api.get(
    "/admin/bookings",
    { config: { access: "staff" }, schema: { summary: "All bookings, newest first", ...listing } },
    (request) => listBookings(db, {}, request.query),
  );

  api.get(
    "/admin/bookings/:bookingId",
    {
      config: { access: "staff" },
      schema: { summary: "Any booking, with its history", params, response: { 200: bookingWithHistorySchema } },
    },
    async ({ params: { bookingId } }) => ({
      ...toBooking(await requireBooking(db, {}, bookingId)),
      history: await listHistory(db, bookingId),
    }),
  );
}
