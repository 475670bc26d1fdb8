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

type Window = "before the start" | "from the start" | "any time";

/** Who may do what to a confirmed booking, and when. It decides both which buttons show and what the service agrees to. */
const ALLOWED = {
  customer: { cancel: "before the start", move: "before the start", correct: "before the start" },
  staff: {
    cancel: "any time",
    move: "any time",
    correct: "any time",
    replaceDriver: "any time",
    close: "from the start",
  },
} satisfies Record<string, Record<string, Window>>;

export type BookingAction = keyof typeof ALLOWED.staff | "reopen";

/** The same for a booking that is not confirmed, at any time. */
function allowedOtherwise(by: keyof typeof ALLOWED, status: BookingStatus): BookingAction[] {
  if (status === "pending") return ["cancel", "correct"];
  return by === "staff" ? ["correct", "reopen"] : [];
}

export function isAllowed(
  by: keyof typeof ALLOWED,
  action: BookingAction,
  booking: { status: BookingStatus; startsAt: number | string; tripStartedAt: number | string | null },
  now: number,
): boolean {
  if (booking.status !== "confirmed") return allowedOtherwise(by, booking.status).includes(action);
  const windows: Partial<Record<BookingAction, Window>> = ALLOWED[by];
  const hasBegun = booking.tripStartedAt !== null || now >= new Date(booking.startsAt).getTime();
  return windows[action] === "any time" || windows[action] === (hasBegun ? "from the start" : "before the start");
}

/** Why a booking needs staff to act. */
export const ATTENTION_LABELS = {
  driver_retired: "Driver has retired",
  time_off: "Driver is on leave",
  day_off: "Driver's weekly day off",
  licence_expired: "Licence expires first",
  not_closed: "Ended but not closed",
  not_billed: "Bill not closed",
  no_address: "Invoice needs an address",
  late_costs: "Driver sent costs after closing",
} as const;
export type Attention = keyof typeof ATTENTION_LABELS;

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
