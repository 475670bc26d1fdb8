import { type Phrase, phrase } from "../i18n/phrase.ts";

export const BOOKING_STATUSES = ["pending", "confirmed", "completed", "cancelled", "no_show"] as const;
export type BookingStatus = (typeof BOOKING_STATUSES)[number];

export const STATUS_LABELS: Record<BookingStatus, string> = {
  pending: "Pending",
  confirmed: "Confirmed",
  completed: "Completed",
  cancelled: "Cancelled",
  no_show: "No-Show",
};

/** A booking in one of these has a trip still to come or under way. */
export const OPEN_STATUSES: readonly BookingStatus[] = ["pending", "confirmed"];

/** One that did not go ahead holds nobody's time, and costs only what the firm kept. */
export function isCalledOff({ status }: { status: BookingStatus }): boolean {
  return status === "cancelled" || status === "no_show";
}

/** Why a booking needs staff to act. */
export const ATTENTION_LABELS = {
  driver_retired: "Driver has retired",
  time_off: "Driver is on leave",
  day_off: "Driver's weekly day off",
  licence_expired: "Licence expires first",
  unsuited: "Driver's city or cars changed",
  declined: "Driver declined",
  not_closed: "Ended but not closed",
  not_billed: "Bill not closed",
  no_address: "Invoice needs an address",
  late_costs: "Driver sent costs after closing",
} as const;
export type Attention = keyof typeof ATTENTION_LABELS;

/** What a driver has failed to do in time. */
export const ALERT_LABELS = {
  unanswered: "Not accepted in time",
  not_reached: "Driver not at the pickup",
} as const;
export type Alert = keyof typeof ALERT_LABELS;

/** How far a trip has got, in order. */
export const TRIP_STEPS = ["booked", "accepted", "on_way", "reached", "driving", "ended"] as const;
export type TripStep = (typeof TRIP_STEPS)[number];

/** A trip is late once its start or its end is this far overdue. */
export const LATE_AFTER_MINUTES = 10;

/** How a confirmed trip is going. */
export const PROGRESS_LABELS = {
  late_start: "Late to start",
  running: "On the road",
  late_end: "Running over",
} as const;
export type Progress = keyof typeof PROGRESS_LABELS;

export const JOB_NEWS_LABELS = {
  new: "New job not seen",
  moved: "Change not seen",
  cancelled: "Cancellation not seen",
} as const;
export type JobNews = keyof typeof JOB_NEWS_LABELS;

/** From this long before the start, a customer sees the driver's number and the driver can start the trip. */
export const DRIVER_PHONE_HOURS = 3;

export function shortId(bookingId: string): string {
  return bookingId.slice(0, 8);
}

/** What a booking costs its customer. One that did not go ahead keeps its quoted total, but costs only what was kept. */
export function costOf(booking: { totalPaise: number; chargedPaise: number | null }): number {
  return booking.chargedPaise ?? booking.totalPaise;
}

/** Whether something has come up that keeps its driver from it. */
export function isDriverInDoubt({ status, flag }: { status: BookingStatus; flag: Attention | null }): boolean {
  return status === "confirmed" && flag !== null;
}

export function cancelReasonOf(booking: {
  lapsed: number;
  cancelReason: string | null;
  cancelPhraseJson: string | null;
}): Phrase | null {
  const { lapsed, cancelReason, cancelPhraseJson } = booking;
  if (lapsed) return phrase("cancellation.lapsed");
  if (cancelPhraseJson) return JSON.parse(cancelPhraseJson);
  return cancelReason ? phrase("cancellation.typed", { reason: cancelReason }) : null;
}
