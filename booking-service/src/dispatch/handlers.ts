import {
  bookingPageSchema,
  bookingRequestSchema,
  bookingSchema,
  cancellationSchema,
  contactSchema,
  moveSchema,
  ownBookingSchema,
} from "@drivesaathi/shared/api/schemas/booking";
import { pagingSchema } from "@drivesaathi/shared/api/schemas/paging";
import type { FastifyRequest } from "fastify";
import { listOwnBookings, requireBooking } from "../bookings/booking-store.ts";
import { readFirm } from "../firm/firm-store.ts";
import { calendarEvent, calendarFile } from "../messages/calendar-file.ts";
import type { Deps } from "../platform/deps.ts";
import { callerOf } from "../platform/http/access.ts";
import {
  type Api,
  FOR_ACCOUNTS as config,
  DONE,
  done,
  FOR_ANYONE,
  bookingParams as params,
  tokenParams,
} from "../platform/http/api.ts";
import { requireGuestBookingId } from "../platform/private-links.ts";
import { showOwnBooking } from "../views/show-booking.ts";
import type { Actor } from "./apply-transition.ts";
import { cancelBooking } from "./cancel-booking.ts";
import { correctContact } from "./correct-contact.ts";
import { moveBooking, setWantedMove } from "./move-booking.ts";
import { createBooking } from "./place-booking.ts";

const response = { 200: bookingSchema };
const customer = (request: FastifyRequest): Actor => ({ account: callerOf(request), as: "customer" });

export function bookingRoutes(api: Api, deps: Deps): void {
  api.post(
    "/bookings",
    { config, schema: { summary: "Book a driver", body: bookingRequestSchema, response: { 201: bookingSchema } } },
    async (request, reply) => reply.code(201).send(await createBooking(deps, callerOf(request), request.body)),
  );

  api.get(
    "/bookings",
    {
      config,
      schema: {
        summary: "Your bookings, newest first",
        querystring: pagingSchema,
        response: { 200: bookingPageSchema },
      },
    },
    (request) => listOwnBookings(deps.db, callerOf(request).id, request.query),
  );

  api.get(
    "/bookings/:bookingId",
    { config, schema: { summary: "One of your bookings", params, response: { 200: ownBookingSchema } } },
    (request) => showOwnBooking(deps, { accountId: callerOf(request).id }, request.params.bookingId),
  );

  api.get(
    "/trips/:token",
    {
      config: FOR_ANYONE,
      schema: {
        summary: "The same, through its private link",
        params: tokenParams,
        response: { 200: ownBookingSchema },
      },
    },
    (request) => showOwnBooking(deps, {}, requireGuestBookingId(deps.settings, request.params.token)),
  );

  api.get(
    "/bookings/:bookingId/calendar.ics",
    { config, schema: { summary: "It as a calendar file", params } },
    async (request, reply) => {
      const booking = await requireBooking(deps.db, { accountId: callerOf(request).id }, request.params.bookingId);
      return reply
        .type("text/calendar; charset=utf-8")
        .send(calendarFile(calendarEvent(booking, await readFirm(deps.db))));
    },
  );

  api.post(
    "/bookings/:bookingId/move",
    { config, schema: { summary: "Change its time or places, at its own rates", params, body: moveSchema, response } },
    (request) => moveBooking(deps, customer(request), request.params.bookingId, request.body),
  );

  api.delete(
    "/bookings/:bookingId/wanted-move",
    { config, schema: { summary: "Give up a move that waits for its payment", params, response: DONE } },
    (request) => done(setWantedMove(deps, customer(request), request.params.bookingId, null)),
  );

  api.put(
    "/bookings/:bookingId/contact",
    { config, schema: { summary: "Correct its name, phone or requests", params, body: contactSchema, response } },
    (request) => correctContact(deps, customer(request), request.params.bookingId, request.body),
  );

  api.post(
    "/bookings/:bookingId/cancel",
    {
      config,
      schema: { summary: "Cancel it, with a refund by the policy", params, body: cancellationSchema, response },
    },
    (request) => cancelBooking(deps, customer(request), request.params.bookingId, request.body),
  );
}
