import { byBooking, byToken, type Endpoints } from "../endpoint.ts";
import {
  bookingPageSchema,
  bookingRequestSchema,
  bookingSchema,
  cancellationSchema,
  contactSchema,
  moveSchema,
  ownBookingSchema,
} from "../schemas/booking.ts";
import { pagingSchema } from "../schemas/paging.ts";
import { quoteQuerySchema, quoteSchema } from "../schemas/quote.ts";
import { ratingSchema } from "../schemas/review.ts";

export const CUSTOMER_BOOKINGS_ENDPOINTS = {
  quoteForVisitor: {
    route: "GET /quote",
    permission: "public",
    summary: "The price with any driver, and whether one is free",
    input: quoteQuerySchema,
    output: quoteSchema,
  },
  quoteForCustomer: {
    route: "GET /me/quote",
    permission: "account:own",
    summary: "The same, minding the customer's usual and barred drivers",
    input: quoteQuerySchema,
    output: quoteSchema,
  },
  createBooking: {
    route: "POST /bookings",
    permission: "account:own",
    summary: "Book a named driver, or any in a city",
    input: bookingRequestSchema,
    output: bookingSchema,
    status: 201,
  },
  listOwnBookings: {
    route: "GET /bookings",
    permission: "account:own",
    summary: "Your bookings, newest first",
    input: pagingSchema,
    output: bookingPageSchema,
  },
  showOwnBooking: {
    route: "GET /bookings/:bookingId",
    permission: "account:own",
    summary: "One of your bookings",
    params: byBooking,
    output: ownBookingSchema,
  },
  showGuestBooking: {
    route: "GET /trips/:token",
    permission: "trip:own",
    summary: "A booking, through its private link",
    params: byToken,
    output: ownBookingSchema,
  },
  downloadCalendarFile: {
    route: "GET /bookings/:bookingId/calendar.ics",
    permission: "account:own",
    summary: "A booking as a calendar file",
    params: byBooking,
    file: "text/calendar; charset=utf-8",
  },
  moveOwnBooking: {
    route: "POST /bookings/:bookingId/move",
    permission: "account:own",
    summary: "Change its time or places, at its own rates",
    params: byBooking,
    input: moveSchema,
    output: bookingSchema,
  },
  giveUpMove: {
    route: "DELETE /bookings/:bookingId/wanted-move",
    permission: "account:own",
    summary: "Give up a move that waits for its payment",
    params: byBooking,
  },
  correctOwnContact: {
    route: "PUT /bookings/:bookingId/contact",
    permission: "account:own",
    summary: "Correct its name, phone or requests",
    params: byBooking,
    input: contactSchema,
    output: bookingSchema,
  },
  cancelOwnBooking: {
    route: "POST /bookings/:bookingId/cancel",
    permission: "account:own",
    summary: "Cancel it, with a refund by the policy",
    params: byBooking,
    input: cancellationSchema,
    output: bookingSchema,
  },
  rateTrip: {
    route: "POST /bookings/:bookingId/review",
    permission: "account:own",
    summary: "Rate a completed trip, once",
    params: byBooking,
    input: ratingSchema,
    changesCatalogue: true,
  },
} as const satisfies Endpoints;
