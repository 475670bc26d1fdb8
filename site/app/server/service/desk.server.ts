import {
  type Booking,
  type BookingWithHistory,
  bookingSchema,
  bookingWithHistorySchema,
  type DeskBooking,
  deskBookingPageSchema,
} from "@drivesaathi/shared/api/schemas/booking";
import { type Dashboard, dashboardSchema } from "@drivesaathi/shared/api/schemas/dashboard";
import { type DriverRecord, driverRecordPageSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { type ScheduleRow, schedulePageSchema } from "@drivesaathi/shared/api/schemas/schedule";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { attachment } from "~/server/http/attachment.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService, relayFile } from "./call.server.ts";

export function listAllBookings(visit: Visit, query: object): Promise<Reply<Page<DeskBooking>>> {
  return callService(visit, "GET", "admin/bookings", deskBookingPageSchema, query);
}

export function relayBookingsCsv(visit: Visit, query: object): Promise<Reply<Response>> {
  return relayFile(visit, "admin/bookings.csv", attachment("bookings.csv"), query);
}

export function fetchAnyBooking(visit: Visit, id: string): Promise<Reply<BookingWithHistory>> {
  return callService(visit, "GET", `admin/bookings/${id}`, bookingWithHistorySchema);
}

export function bookForCaller(visit: Visit, fields: Fields): Promise<Reply<Booking>> {
  return callService(visit, "POST", "admin/bookings", bookingSchema, fields);
}

export function changeAnyBooking(
  visit: Visit,
  id: string,
  change: "move" | "cancel" | "close" | "replace-driver" | "reopen",
  fields: Fields,
): Promise<Reply<Booking>> {
  return callService(visit, "POST", `admin/bookings/${id}/${change}`, bookingSchema, fields);
}

export function listReplacements(
  visit: Visit,
  id: string,
  search: string | undefined,
): Promise<Reply<Page<DriverRecord>>> {
  return callService(visit, "GET", `admin/bookings/${id}/replacements`, driverRecordPageSchema, { search });
}

export function fetchSchedule(visit: Visit, query: object): Promise<Reply<Page<ScheduleRow>>> {
  return callService(visit, "GET", "admin/schedule", schedulePageSchema, query);
}

export function fetchDashboard(visit: Visit): Promise<Reply<Dashboard>> {
  return callService(visit, "GET", "admin/dashboard", dashboardSchema);
}
