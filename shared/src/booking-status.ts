export const BOOKING_STATUSES = ["pending", "confirmed", "completed", "cancelled"] as const;
export type BookingStatus = (typeof BOOKING_STATUSES)[number];

/** A booking in one of these has a trip still to come or under way. */
export const OPEN_STATUSES: readonly BookingStatus[] = ["pending", "confirmed"];

/** Decides both whether the Cancel button shows and whether the service agrees. */
export function customerMayCancel(status: BookingStatus, startsAt: number, now: number): boolean {
  return OPEN_STATUSES.includes(status) && now < startsAt;
}
