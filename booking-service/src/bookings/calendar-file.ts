import type { BookingStatus } from "@drivesaathi/shared/booking-status";
import { shortId } from "@drivesaathi/shared/booking-status";
import type { Firm } from "@drivesaathi/shared/schemas/firm";
import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import type { BookingRow } from "./booking-store.ts";

const STATUSES: Partial<Record<BookingStatus, ICalEventStatus>> = {
  cancelled: ICalEventStatus.CANCELLED,
  pending: ICalEventStatus.TENTATIVE,
};

/** Every version has the same UID and a higher SEQUENCE, so a calendar updates its event and adds no second one. */
export function calendarFile(booking: BookingRow, firm: Firm): string {
  const calendar = ical({
    method: ICalCalendarMethod.PUBLISH,
    prodId: { company: "DriveSaathi", product: "Bookings" },
  });
  const notes = [
    `Booking ${shortId(booking.id)}`,
    `Dropoff: ${booking.dropoffLocation}`,
    booking.specialRequests && `Requests: ${booking.specialRequests}`,
    firm.phone && `${firm.brand}: ${firm.phone}`,
  ];
  calendar.createEvent({
    id: booking.id,
    sequence: booking.revision,
    stamp: new Date(booking.updatedAt),
    start: new Date(booking.startsAt),
    end: new Date(booking.endsAt),
    summary: `Driver: ${booking.driverName} (${firm.brand})`,
    location: booking.pickupLocation,
    description: notes.filter(Boolean).join("\n"),
    status: STATUSES[booking.status] ?? ICalEventStatus.CONFIRMED,
  });
  return `${calendar.toString()}\r\n`;
}
