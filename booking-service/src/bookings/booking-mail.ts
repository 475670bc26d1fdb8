import { DRIVER_PHONE_HOURS, shortId } from "@drivesaathi/shared/booking-status";
import { describeDuration, describeSlot } from "@drivesaathi/shared/hire";
import { formatDate, formatTime } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import { compose, type Letterhead } from "../mail/letterhead.ts";
import type { Letter } from "../mail/outbox-store.ts";
import type { BookingRow } from "./booking-store.ts";
import { calendarFile } from "./calendar-file.ts";

const NEWS = {
  confirmation: { subject: "Booking confirmed", opening: "Your driver is booked. You pay after the trip." },
  move: { subject: "Booking changed", opening: "Your booking has been changed. These are its details now." },
  replacement: {
    subject: "Booking changed, new driver",
    opening: "We have had to change your driver. The time and the price are the same.",
  },
  cancellation: { subject: "Booking cancelled", opening: "This booking has been cancelled. There is nothing to pay." },
  reminder: { subject: "Trip reminder", opening: "Your trip is coming up." },
};
export type News = keyof typeof NEWS;

function detailsOf(booking: BookingRow): string {
  const details = {
    Booking: shortId(booking.id),
    Driver: booking.driverName,
    Starts: `${formatDate(booking.startsAt)}, ${formatTime(booking.startsAt)} (India time)`,
    Duration: describeDuration(booking),
    Pickup: booking.pickupLocation,
    Dropoff: booking.dropoffLocation,
    Requests: booking.specialRequests,
    Total: formatRupees(booking.totalPaise),
  };
  return Object.entries(details)
    .flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []))
    .join("\n");
}

function nextStep({ siteUrl }: Letterhead, booking: BookingRow): string {
  if (booking.status === "cancelled") return `Book again: ${siteUrl}/drivers`;
  const offer = `move or cancel it, and see the driver's number from ${DRIVER_PHONE_HOURS} hours before the start`;
  return booking.accountId
    ? `On your booking's page you can ${offer}:\n${siteUrl}/bookings/${booking.id}`
    : `Sign up with this email address and verify it, and you can ${offer}:\n${siteUrl}/login?tab=register`;
}

/** None for a caller who gave no email. */
export function lettersToCustomer(letterhead: Letterhead, news: News, booking: BookingRow): Letter[] {
  if (!booking.contactEmail) return [];
  const { subject, opening } = NEWS[news];
  const reason = booking.cancelReason && `Reason: ${booking.cancelReason}`;
  return [
    {
      kind: news,
      bookingId: booking.id,
      recipient: booking.contactEmail,
      subject: `${subject}: ${formatDate(booking.startsAt)} (${shortId(booking.id)})`,
      body: compose(
        letterhead,
        `Hello ${booking.contactName},`,
        opening,
        reason,
        detailsOf(booking),
        nextStep(letterhead, booking),
      ),
      calendar: news === "reminder" ? null : calendarFile(booking, letterhead.firm),
      usefulUntil: news === "reminder" ? booking.startsAt : null,
    },
  ];
}

export function noticeToFirm(letterhead: Letterhead, booking: BookingRow): Letter {
  const contact = [booking.contactName, booking.contactPhone, booking.contactEmail].filter(Boolean).join(", ");
  return {
    kind: "booking-notice",
    bookingId: booking.id,
    recipient: letterhead.deskEmail,
    subject: `New booking: ${formatDate(booking.startsAt)} (${shortId(booking.id)})`,
    body: compose(
      letterhead,
      `Customer: ${contact}`,
      detailsOf(booking),
      `${letterhead.siteUrl}/admin/bookings/${booking.id}`,
    ),
  };
}

/** So that staff can tell the driver. It names no customer, and so can still go out after they close their account. */
export function changeNoticeToFirm(letterhead: Letterhead, booking: BookingRow): Letter {
  const what = booking.status === "cancelled" ? "cancelled" : "changed";
  return {
    kind: "change-notice",
    recipient: letterhead.deskEmail,
    subject: `Booking ${what} by the customer: ${formatDate(booking.startsAt)} (${shortId(booking.id)})`,
    body: compose(
      letterhead,
      `Please tell ${booking.driverName}.`,
      describeSlot(booking),
      `${letterhead.siteUrl}/admin/bookings/${booking.id}`,
    ),
  };
}
