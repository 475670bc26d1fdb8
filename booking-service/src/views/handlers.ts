import { setDriverPreference } from "../dispatch/allotment/set-driver-preference.ts";
import { blockCustomer } from "../people/block-account.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { readDashboard } from "./read-dashboard.ts";
import { readSchedule } from "./read-schedule.ts";
import { showBookingToStaff, showOwnBooking } from "./show-booking.ts";
import { showCustomer } from "./show-customer.ts";
import { showDriverHome } from "./show-driver-home.ts";

export const VIEW_HANDLERS = {
  showOwnBooking: (deps, { actor, bookingId }) => showOwnBooking(deps, actor, bookingId),
  showGuestBooking: (deps, { actor }) => showOwnBooking(deps, actor, actor.bookingId),
  showBooking: (deps, { actor, bookingId }) => showBookingToStaff(deps, actor, bookingId),
  showCustomer: (deps, { actor, id }) => showCustomer(deps, actor, id),
  async blockCustomer(deps, { actor, id, input }) {
    await blockCustomer(deps, actor, id, input);
    return showCustomer(deps, actor, id);
  },
  async setDriverPreference(deps, { actor, id, driverId, input }) {
    await setDriverPreference(deps, actor, { id, driverId }, input.preference);
    return showCustomer(deps, actor, id);
  },
  showDriverHome: (deps, { actor }) => showDriverHome(deps, actor),
  showSchedule: (deps, { actor, input }) => readSchedule(deps, actor, input),
  showDashboard: (deps, { actor }) => readDashboard(deps, actor),
} satisfies Partial<Handlers>;
