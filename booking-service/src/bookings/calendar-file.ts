import type { BookingStatus } from "@drivesaathi/shared/booking-status";
import { shortId } from "@drivesaathi/shared/booking-status";
import { toIso } from "@drivesaathi/shared/india-time";
import type { Firm } from "@drivesaathi/shared/schemas/firm";
import type { ICalEventData } from "ical-generator";
import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import type { BookingRow } from "./booking-store.ts";

const STATUSES: Partial<Record<BookingStatus, ICalEventStatus>> = {
  cancelled: ICalEventStatus.CANCELLED,
  pending: ICalEventStatus.TENTATIVE,
};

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
    location: booking.pickupLocation,
    description: notes.filter(Boolean).join("\n"),
    status: STATUSES[booking.status] ?? ICalEventStatus.CONFIRMED,
  };
}

export function calendarFile(event: ICalEventData): string {
  const prodId = { company: "DriveSaathi", product: "Bookings" };
  return `${ical({ method: ICalCalendarMethod.PUBLISH, prodId, events: [event] })}\r\n`;
}
