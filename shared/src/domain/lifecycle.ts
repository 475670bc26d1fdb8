import type { BookingEvent } from "../api/schemas/history.ts";
import { BOOKING_STATUSES, type BookingStatus, OPEN_STATUSES } from "./booking-status.ts";

export type Party = "customer" | "staff" | "driver" | "guest" | "system";
type Window = "before the start" | "from the start" | "any time";

export interface Transition {
  /** Empty for one that makes the booking. */
  from: readonly BookingStatus[];
  /** Absent when the status stays. */
  to?: BookingStatus;
  by: Partial<Record<Party, Window>>;
  /** The line that it adds to the history. */
  event: BookingEvent["kind"];
  /** What it is to those who are told of it. */
  message?: "booked" | "moved" | "driverReplaced" | "cancelled" | "reinstated" | "tripEnded";
}

const CUSTOMER_OR_STAFF = { customer: "before the start", staff: "any time" } as const;
const WITH_GUEST = { ...CUSTOMER_OR_STAFF, guest: CUSTOMER_OR_STAFF.customer } as const;

/** All that can happen to a booking. It decides both which buttons show and what the service does. */
export const LIFECYCLE = {
  book: {
    from: [],
    to: "confirmed",
    by: { customer: "any time", staff: "any time" },
    event: "confirmed",
    message: "booked",
  },
  holdForPayment: { from: [], to: "pending", by: { customer: "any time" }, event: "held" },
  confirmPaid: {
    from: ["pending", "cancelled"],
    to: "confirmed",
    by: { staff: "any time", system: "any time" },
    event: "confirmed",
    message: "booked",
  },
  lapse: { from: ["pending"], to: "cancelled", by: { system: "any time" }, event: "lapsed" },
  move: { from: ["confirmed"], by: WITH_GUEST, event: "moved", message: "moved" },
  correct: { from: BOOKING_STATUSES, by: CUSTOMER_OR_STAFF, event: "contact_changed" },
  replaceDriver: {
    from: ["confirmed"],
    by: { staff: "any time" },
    event: "driver_replaced",
    message: "driverReplaced",
  },
  allotAgain: {
    from: OPEN_STATUSES,
    by: { system: "before the start" },
    event: "driver_replaced",
    message: "driverReplaced",
  },
  cancel: { from: OPEN_STATUSES, to: "cancelled", by: WITH_GUEST, event: "cancelled", message: "cancelled" },
  complete: {
    from: ["confirmed"],
    to: "completed",
    by: { staff: "from the start", driver: "from the start" },
    event: "completed",
    message: "tripEnded",
  },
  markNoShow: { from: ["confirmed"], to: "no_show", by: { staff: "from the start" }, event: "no_show" },
  reopen: {
    from: ["cancelled", "no_show", "completed"],
    to: "confirmed",
    by: { staff: "any time" },
    event: "reopened",
    message: "reinstated",
  },
} as const satisfies Record<string, Transition>;

export type BookingAction = keyof typeof LIFECYCLE;

interface Progress {
  status: BookingStatus;
  startsAt: number | string;
  tripStartedAt: number | string | null;
}

function windowOf({ status, startsAt, tripStartedAt }: Progress, now: number): Window {
  if (status === "pending") return "before the start";
  const isAhead = status === "confirmed" && tripStartedAt === null && now < new Date(startsAt).getTime();
  return isAhead ? "before the start" : "from the start";
}

/** By the booking's state alone. Whether a member of staff may change bookings at all is a permission. */
export function isAllowed(party: Party, action: BookingAction, booking: Progress, now: number): boolean {
  const { from, by }: Transition = LIFECYCLE[action];
  const window = by[party];
  const appliesTo = from.length === 0 || from.includes(booking.status);
  return appliesTo && (window === "any time" || window === windowOf(booking, now));
}
