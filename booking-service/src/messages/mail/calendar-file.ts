import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { BookingStatus } from "@drivesaathi/shared/domain/booking-status";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import type { ICalEventData, ICalOrganizer } from "ical-generator";
import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import type { BookingFacts } from "../booking-facts.ts";

const STATUSES: Partial<Record<BookingStatus, ICalEventStatus>> = {
  cancelled: ICalEventStatus.CANCELLED,
  pending: ICalEventStatus.TENTATIVE,
};

/** RFC 5546 wants one even of a firm that has given no address. `.invalid` is reserved, so it is nobody's. */
export function organizerOf({ brand, email }: Firm): ICalOrganizer {
  // The name goes between double quotes, which have no escape.
  return { name: brand.replaceAll('"', "'"), email: email ?? "no-reply@bookings.invalid" };
}

export function methodOf({ status }: ICalEventData): ICalCalendarMethod {
  return status === ICalEventStatus.CANCELLED ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.PUBLISH;
}

/** Every version has the same UID and a higher SEQUENCE, so a calendar updates its event and adds no second one. */
export function calendarEvent(booking: BookingFacts, firm: Firm, say: Say): ICalEventData {
  const notes = [
    say(phrase("mail.calendar.booking", { reference: shortId(booking.id) })),
    booking.tripType && say(phrase("mail.trip_type", { tripType: booking.tripType })),
    booking.dropoffLocation && say(phrase("mail.dropoff", { place: booking.dropoffLocation })),
    booking.specialRequests && say(phrase("mail.requests", { requests: booking.specialRequests })),
    firm.phone && `${firm.brand}: ${firm.phone}`,
  ];
  return {
    id: booking.id,
    sequence: booking.revision,
    stamp: toIso(booking.updatedAt),
    start: toIso(booking.startsAt),
    end: toIso(booking.endsAt),
    summary: say(phrase("mail.calendar.title", { name: booking.driverName, brand: firm.brand })),
    organizer: organizerOf(firm),
    location: booking.pickupLocation,
    description: notes.filter(Boolean).join("\n"),
    status: STATUSES[booking.status] ?? ICalEventStatus.CONFIRMED,
  };
}

export function calendarFile(event: ICalEventData): string {
  const prodId = { company: "DriveSaathi", product: "Bookings" };
  return `${ical({ method: methodOf(event), prodId, events: [event] })}\r\n`;
}
