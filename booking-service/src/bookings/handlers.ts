import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { languageAmong } from "@drivesaathi/shared/i18n/languages";
import { readFirm } from "../firm/firm-store.ts";
import { calendarEvent, calendarFile } from "../messages/mail/calendar-file.ts";
import { languageOf } from "../platform/http/request-language.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { requireBooking } from "./booking-store.ts";
import { listDeskBookings } from "./desk-store.ts";
import { exportCsv } from "./export-csv.ts";
import { listOwnBookings } from "./list-own-bookings.ts";
import { hideReview } from "./reviews/hide-review.ts";
import { rateTrip } from "./reviews/rate-trip.ts";
import { listCityReviews, listReviews, listShownReviews } from "./reviews/review-store.ts";

export const BOOKING_HANDLERS = {
  listOwnBookings: (deps, { actor, input }) => listOwnBookings(deps, actor, input),
  async downloadCalendarFile({ db }, { actor, bookingId, request }) {
    const booking = await requireBooking(db, actor, bookingId);
    const firm = await readFirm(db);
    const { say } = catalogueOf(languageAmong(firm.languages, languageOf(request) ?? booking.language));
    return { content: calendarFile(calendarEvent(booking, firm, say)) };
  },
  listBookings: ({ db, now }, { actor, input }) => listDeskBookings(db, actor, input, now()),
  exportBookings: async (deps, { actor, input }) => ({ content: exportCsv(deps, actor, input) }),

  rateTrip: (deps, { actor, bookingId, input }) => rateTrip(deps, actor, bookingId, input),
  rateGuestTrip: (deps, { actor, input }) => rateTrip(deps, actor, actor.bookingId, input),
  listDriverReviews: ({ db }, { driverId, input }) => listShownReviews(db, driverId, input),
  listCityReviews: ({ db }, { input }) => listCityReviews(db, input),
  listReviews: ({ db }, { actor, input }) => listReviews(db, actor, input),
  setReviewHidden: (deps, { actor, id, input }) => hideReview(deps, actor, id, input.hidden),
} satisfies Partial<Handlers>;
