import {
  type Booking,
  type BookingRequest,
  bookingPageSchema,
  bookingSchema,
  type OwnBooking,
  ownBookingSchema,
} from "@drivesaathi/shared/api/schemas/booking";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { attachment } from "~/server/http/attachment.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService, type Done, doneSchema, relayFile } from "./call.server.ts";

export function createBooking(visit: Visit, request: BookingRequest): Promise<Reply<Booking>> {
  return callService(visit, "POST", "bookings", bookingSchema, request);
}

export function listOwnBookings(visit: Visit, page: number): Promise<Reply<Page<Booking>>> {
  return callService(visit, "GET", "bookings", bookingPageSchema, { page, pageSize: 12 });
}

export function fetchOwnBooking(visit: Visit, id: string): Promise<Reply<OwnBooking>> {
  return callService(visit, "GET", `bookings/${id}`, ownBookingSchema);
}

export function moveOwnBooking(visit: Visit, id: string, fields: Fields): Promise<Reply<Booking>> {
  return callService(visit, "POST", `bookings/${id}/move`, bookingSchema, fields);
}

export function giveUpMove(visit: Visit, id: string): Promise<Reply<Done>> {
  return callService(visit, "DELETE", `bookings/${id}/wanted-move`, doneSchema);
}

export function cancelOwnBooking(visit: Visit, id: string, fields: Fields): Promise<Reply<Booking>> {
  return callService(visit, "POST", `bookings/${id}/cancel`, bookingSchema, fields);
}

export function relayCalendarFile(visit: Visit, id: string): Promise<Reply<Response>> {
  return relayFile(visit, `bookings/${id}/calendar.ics`, attachment(`booking-${shortId(id)}.ics`));
}
