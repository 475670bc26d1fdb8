import type { Handlers } from "../platform/http/serve-api.ts";
import { readDashboard } from "./read-dashboard.ts";
import { readSchedule } from "./read-schedule.ts";
import { showBookingToStaff, showOwnBooking } from "./show-booking.ts";

export const VIEW_HANDLERS = {
  showOwnBooking: (deps, { actor, bookingId }) => showOwnBooking(deps, actor, bookingId),
  showGuestBooking: (deps, { actor }) => showOwnBooking(deps, actor, actor.bookingId),
  showBooking: (deps, { actor, bookingId }) => showBookingToStaff(deps, actor, bookingId),
  showSchedule: (deps, { actor, input }) => readSchedule(deps, actor, input),
  showDashboard: (deps, { actor }) => readDashboard(deps, actor),
} satisfies Partial<Handlers>;
