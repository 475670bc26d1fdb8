import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { BookingStatus } from "@drivesaathi/shared/domain/booking-status";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { ICalEventData, ICalOrganizer } from "ical-generator";
import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import type { BookingRow } from "../bookings/booking-store.ts";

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
export function calendarEvent(booking: BookingRow, firm: Firm): ICalEventData {
  const notes = [
    `Booking ${shortId(booking.id)}`,
    `Dropoff: ${booking.dropoffLocation}`,
    booking.specialRequests && `Requests: ${booking.specialRequests}`,
    firm.phone && `${firm.brand}: ${firm.phone}`,
  ];
  return {
    id: booking.id,
    sequence: booking.revision,
    stamp: toIso(booking.updatedAt),
    start: toIso(booking.startsAt),
    end: toIso(booking.endsAt),
    summary: `Driver: ${booking.driverName} (${firm.brand})`,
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
