import { setDriverPreference } from "../dispatch/allotment/set-driver-preference.ts";
import { createSeries, repeatBooking } from "../dispatch/series/book-series.ts";
import { changeSeries } from "../dispatch/series/change-series.ts";
import { endSeries } from "../dispatch/series/end-series.ts";
import { blockCustomer } from "../people/block-account.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { readDashboard } from "./read-dashboard.ts";
import { readSchedule } from "./read-schedule.ts";
import { showBookingToStaff, showOwnBooking } from "./show-booking.ts";
import { showCustomer } from "./show-customer.ts";
import { showDriverHome } from "./show-driver-home.ts";
import { listSeries, showOwnSeries, showSeries } from "./show-series.ts";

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
  listSeries: (deps, { actor, input }) => listSeries(deps, actor, input),
  showSeries: (deps, { actor, id }) => showSeries(deps, actor, id),
  createSeries: async (deps, { actor, input }) => showSeries(deps, actor, await createSeries(deps, actor, input)),
  async changeSeries(deps, { actor, id, input }) {
    await changeSeries(deps, actor, id, input);
    return showSeries(deps, actor, id);
  },
  async endSeries(deps, { actor, id, input }) {
    await endSeries(deps, actor, id, input);
    return showSeries(deps, actor, id);
  },
  repeatBooking: async (deps, { actor, bookingId, input }) =>
    showOwnSeries(deps, actor, await repeatBooking(deps, actor, bookingId, input)),
  showDriverHome: (deps, { actor }) => showDriverHome(deps, actor),
  showSchedule: (deps, { actor, input }) => readSchedule(deps, actor, input),
  showDashboard: (deps, { actor }) => readDashboard(deps, actor),
} satisfies Partial<Handlers>;
