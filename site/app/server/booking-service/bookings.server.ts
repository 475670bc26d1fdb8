import {
  type Booking,
  type BookingRequest,
  type BookingWithHistory,
  bookingPageSchema,
  bookingSchema,
  bookingWithHistorySchema,
} from "@drivesaathi/shared/schemas/booking";
import { type Dashboard, dashboardSchema } from "@drivesaathi/shared/schemas/dashboard";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { Reply } from "../reply.server.ts";
import type { Visit } from "../visit.server.ts";
import { callService } from "./call.server.ts";

export function createBooking(visit: Visit, request: BookingRequest): Promise<Reply<Booking>> {
  return callService(visit, "POST", "bookings", bookingSchema, request);
}

export function listOwnBookings(visit: Visit, page: number): Promise<Reply<Page<Booking>>> {
  return callService(visit, "GET", "bookings", bookingPageSchema, { page, pageSize: 12 });
}

export function fetchOwnBooking(visit: Visit, id: string): Promise<Reply<Booking>> {
  return callService(visit, "GET", `bookings/${id}`, bookingSchema);
}

export function cancelOwnBooking(visit: Visit, id: string): Promise<Reply<Booking>> {
  return callService(visit, "POST", `bookings/${id}/cancel`, bookingSchema);
}

export function listAllBookings(visit: Visit, page: number): Promise<Reply<Page<Booking>>> {
  return callService(visit, "GET", "admin/bookings", bookingPageSchema, { page });
}

export function fetchAnyBooking(visit: Visit, id: string): Promise<Reply<BookingWithHistory>> {
  return callService(visit, "GET", `admin/bookings/${id}`, bookingWithHistorySchema);
}

export function fetchDashboard(visit: Visit): Promise<Reply<Dashboard>> {
  return callService(visit, "GET", "admin/dashboard", dashboardSchema);
}
