import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import { toTimeField } from "@drivesaathi/shared/domain/india-time";
import { splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { type Draft, readDraft } from "~/server/forms/draft-cookies.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { pickTrip, type Trip } from "~/shell/typed-trip.ts";

/** A booking as a form's fields, all but its date. */
export function tripOfBooking(booking: Booking): Trip {
  return pickTrip({
    ...booking,
    duration: String(booking.duration),
    startTime: toTimeField(booking.startsAt),
    phone: booking.contactPhone,
  });
}

/** "Book Again" names the booking to copy, so that no place or number travels in the address. */
async function earlierTrip(visit: Visit, bookingId: string): Promise<Trip> {
  const booking = orNull(await callService(visit, "showOwnBooking", { bookingId: safeId(bookingId) }));
  if (!booking) return {};
  const city = await cityOfDriver(visit, booking.driverId);
  return { ...tripOfBooking(booking), ...pickTrip({ ...booking.billing, city }) };
}

export async function cityOfDriver(visit: Visit, driverId: number): Promise<string | undefined> {
  return orNull(await callService(visit, "showDriver", { driverId }))?.city;
}

/** Going back to the address that the draft began at is no new choice. Following a link to it again is one. */
function isBackAt(draft: Draft, request: Request): boolean {
  const cameFrom = request.headers.get("Referer") ?? "";
  const isByLink =
    URL.canParse(cameFrom) && /^\/($|(drivers|bookings|tariff)\b)/.test(splitLanguage(new URL(cameFrom).pathname).path);
  return draft.search === new URL(request.url).search && !isByLink;
}

/** What the form starts with. What was chosen last wins: a time in the listing, Book Again, or else the draft. */
export async function startingTrip(visit: Visit): Promise<{ trip: Trip; isRestored: boolean }> {
  const draft = await readDraft(visit.request);
  if (draft && isBackAt(draft, visit.request)) return { trip: pickTrip(draft.fields), isRestored: true };

  const { again, ...query } = readQuery(visit.request);
  if (again) return { trip: { ...(await earlierTrip(visit, again)), ...pickTrip(query) }, isRestored: false };
  // A duration means nothing without its unit, so the draft lends neither. The listing counts in hours.
  const hire = (query.date || query.startTime || query.duration || query.bookingType) && {
    bookingType: "hourly",
    duration: "1",
    tripType: undefined,
    days: undefined,
    when: undefined,
  };
  return { trip: pickTrip({ ...draft?.fields, ...hire, ...query }), isRestored: draft !== undefined };
}
