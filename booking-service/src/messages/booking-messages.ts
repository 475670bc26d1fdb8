import { DRIVER_PHONE_HOURS, shortId } from "@drivesaathi/shared/domain/booking-status";
import { describeDuration, describeSlot } from "@drivesaathi/shared/domain/hire";
import { formatDate, formatTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { Issued } from "../billing/documents/document-store.ts";
import type { BookingRow } from "../bookings/booking-store.ts";
import { isDriverInDoubt } from "../bookings/booking-store.ts";
import { calendarEvent } from "./calendar-file.ts";
import { compose, type Letterhead } from "./letterhead.ts";
import type { Letter } from "./outbox-store.ts";

const NEWS = {
  confirmation: { subject: "Booking confirmed", opening: "Your driver is booked." },
  move: { subject: "Booking changed", opening: "Your booking has been changed. These are its details now." },
  replacement: {
    subject: "Booking changed, new driver",
    opening: "We have had to change your driver. The time and the price are the same.",
  },
  cancellation: { subject: "Booking cancelled", opening: "This booking has been cancelled." },
  "late-payment": {
    subject: "Payment refunded, booking not made",
    opening: "Your payment reached us after this booking had been cancelled or its time had gone to someone else.",
  },
  reinstatement: { subject: "Booking confirmed again", opening: "This booking is no longer cancelled." },
  "not-moved": {
    subject: "Booking not changed, payment refunded",
    opening:
      "The time that you asked for had gone when your payment came, so you get that payment back. Your booking stays as it was.",
  },
  reminder: { subject: "Trip reminder", opening: "Your trip is coming up." },
};
export type News = keyof typeof NEWS;

function detailsOf(booking: BookingRow): string {
  const details = {
    Booking: shortId(booking.id),
    Driver: isDriverInDoubt(booking) ? "To be confirmed. We will tell you who is coming." : booking.driverName,
    Starts: `${formatDate(booking.startsAt)}, ${formatTime(booking.startsAt)} (India time)`,
    Duration: describeDuration(booking),
    Pickup: booking.pickupLocation,
    Dropoff: booking.dropoffLocation,
    Requests: booking.specialRequests,
    Total: booking.status !== "cancelled" && formatRupees(booking.totalPaise),
    "Cancellation charge": booking.keptPaise > 0 && formatRupees(booking.keptPaise),
  };
  return Object.entries(details)
    .flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []))
    .join("\n");
}

function pageOf({ siteUrl, pathTo }: Letterhead, booking: BookingRow): string {
  return siteUrl + pathTo(booking.id, booking.accountId === null);
}

function nextStep(letterhead: Letterhead, booking: BookingRow): string {
  const { siteUrl } = letterhead;
  if (booking.status === "cancelled") return `Book again: ${siteUrl}/drivers`;
  const offer = `has the code that starts your trip, your bill, and the driver's number from ${DRIVER_PHONE_HOURS} hours before the start`;
  const page = `Your booking's page ${offer}:\n${pageOf(letterhead, booking)}`;
  return booking.accountId
    ? page
    : `${page}\n\nTo move or cancel it yourself, sign up with this email address and verify it:\n${siteUrl}/login?tab=register`;
}

/** None for a caller who gave no email. */
export function lettersToCustomer(
  letterhead: Letterhead,
  news: News,
  booking: BookingRow,
  aboutMoney?: string,
): Letter[] {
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
        aboutMoney ? `${opening} ${aboutMoney}` : opening,
        reason,
        detailsOf(booking),
        nextStep(letterhead, booking),
      ),
      calendar:
        news === "reminder" || news === "late-payment" ? null : JSON.stringify(calendarEvent(booking, letterhead.firm)),
      usefulUntil: news === "reminder" ? booking.startsAt : null,
    },
  ];
}

function noticeToFirm(letterhead: Letterhead, booking: BookingRow): Letter {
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

export function confirmationLetters(letterhead: Letterhead, booking: BookingRow, aboutMoney: string): Letter[] {
  return [...lettersToCustomer(letterhead, "confirmation", booking, aboutMoney), noticeToFirm(letterhead, booking)];
}

export function documentLetters(letterhead: Letterhead, booking: BookingRow, document: Issued): Letter[] {
  if (!booking.contactEmail) return [];
  const { id, title, number, servicePaise, expensesPaise } = document;
  const body = compose(
    letterhead,
    `Hello ${booking.contactName},`,
    `Your ${title.toLowerCase()} for ${formatRupees(servicePaise + expensesPaise)} is attached.`,
    `Your booking's page shows what has been paid, and any balance:\n${pageOf(letterhead, booking)}`,
  );
  return [
    {
      kind: "document",
      bookingId: booking.id,
      documentId: id,
      recipient: booking.contactEmail,
      subject: `${title} ${number} (${shortId(booking.id)})`,
      body,
    },
  ];
}

export function moneyNoticeToFirm(letterhead: Letterhead, { id }: BookingRow, problem: string): Letter {
  const body = compose(letterhead, problem, `${letterhead.siteUrl}/admin/bookings/${id}/bill`);
  return {
    kind: "money-notice",
    recipient: letterhead.deskEmail,
    subject: `A payment needs attention (${shortId(id)})`,
    body,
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
