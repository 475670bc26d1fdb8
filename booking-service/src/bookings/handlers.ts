import {
  bookingFiltersSchema,
  bookingSchema,
  bookingWithHistorySchema,
  callerBookingSchema,
  closingSchema,
  deskBookingPageSchema,
  reopeningSchema,
  replacementSchema,
  staffCancellationSchema,
  staffContactSchema,
  staffMoveSchema,
} from "@drivesaathi/shared/api/schemas/booking";
import { driverRecordPageSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import { listQuerySchema } from "@drivesaathi/shared/api/schemas/paging";
import type { FastifyRequest } from "fastify";
import type { Actor } from "../dispatch/apply-transition.ts";
import { cancelBooking } from "../dispatch/cancel-booking.ts";
import { closeBooking } from "../dispatch/close-booking.ts";
import { correctContact } from "../dispatch/correct-contact.ts";
import { moveBooking } from "../dispatch/move-booking.ts";
import { createBooking } from "../dispatch/place-booking.ts";
import { reopenBooking } from "../dispatch/reopen-booking.ts";
import { findReplacements, replaceDriver } from "../dispatch/replace-driver.ts";
import type { Deps } from "../platform/deps.ts";
import { callerOf } from "../platform/http/access.ts";
import { type Api, FOR_STAFF as config, bookingParams as params, sendCsv } from "../platform/http/api.ts";
import { showBookingToStaff } from "../views/show-booking.ts";
import { listDeskBookings } from "./desk-store.ts";
import { exportCsv } from "./export-csv.ts";

const response = { 200: bookingSchema };
const staff = (request: FastifyRequest): Actor => ({ account: callerOf(request), as: "staff" });

export function bookingDeskRoutes(api: Api, deps: Deps): void {
  api.get(
    "/admin/bookings",
    {
      config,
      schema: {
        summary: "Search all bookings",
        querystring: bookingFiltersSchema,
        response: { 200: deskBookingPageSchema },
      },
    },
    ({ query }) => listDeskBookings(deps.db, query, deps.now()),
  );

  api.get(
    "/admin/bookings.csv",
    { config, schema: { summary: "Every match, as CSV", querystring: bookingFiltersSchema } },
    ({ query }, reply) => sendCsv(reply, exportCsv(deps, query)),
  );

  api.post(
    "/admin/bookings",
    {
      config,
      schema: {
        summary: "Book for a caller, whose phone is required",
        body: callerBookingSchema,
        response: { 201: bookingSchema },
      },
    },
    async (request, reply) => reply.code(201).send(await createBooking(deps, callerOf(request), request.body)),
  );

  api.get(
    "/admin/bookings/:bookingId",
    {
      config,
      schema: { summary: "Any booking, with its history", params, response: { 200: bookingWithHistorySchema } },
    },
    (request) => showBookingToStaff(deps, request.params.bookingId),
  );

  api.post(
    "/admin/bookings/:bookingId/move",
    { config, schema: { summary: "Change its time or places", params, body: staffMoveSchema, response } },
    (request) => moveBooking(deps, staff(request), request.params.bookingId, request.body),
  );

  api.post(
    "/admin/bookings/:bookingId/cancel",
    { config, schema: { summary: "Cancel it, with a reason", params, body: staffCancellationSchema, response } },
    (request) => cancelBooking(deps, staff(request), request.params.bookingId, request.body),
  );

  api.post(
    "/admin/bookings/:bookingId/close",
    { config, schema: { summary: "Mark it completed or a no-show", params, body: closingSchema, response } },
    (request) => closeBooking(deps, staff(request), request.params.bookingId, request.body),
  );

  api.post(
    "/admin/bookings/:bookingId/reopen",
    {
      config,
      schema: { summary: "Undo its cancellation, no-show or completion", params, body: reopeningSchema, response },
    },
    (request) => reopenBooking(deps, staff(request), request.params.bookingId, request.body),
  );

  api.put(
    "/admin/bookings/:bookingId/contact",
    {
      config,
      schema: { summary: "Correct its name, phone, email or requests", params, body: staffContactSchema, response },
    },
    (request) => correctContact(deps, staff(request), request.params.bookingId, request.body),
  );

  api.get(
    "/admin/bookings/:bookingId/replacements",
    {
      config,
      schema: {
        summary: "Drivers who could take it",
        params,
        querystring: listQuerySchema,
        response: { 200: driverRecordPageSchema },
      },
    },
    (request) => findReplacements(deps, request.params.bookingId, request.query),
  );

  api.post(
    "/admin/bookings/:bookingId/replace-driver",
    {
      config,
      schema: { summary: "Give it to another driver, at the same price", params, body: replacementSchema, response },
    },
    (request) => replaceDriver(deps, staff(request), request.params.bookingId, request.body),
  );
}
