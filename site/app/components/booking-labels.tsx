import type { BookingStatus } from "@drivesaathi/shared/booking-status";
import type { BookingEvent } from "@drivesaathi/shared/schemas/booking";
import type { ReactNode } from "react";

const STATUS_LOOK: Record<BookingStatus, { label: string; tone: string }> = {
  pending: { label: "Pending", tone: "warning" },
  confirmed: { label: "Confirmed", tone: "success" },
  completed: { label: "Completed", tone: "outline" },
  cancelled: { label: "Cancelled", tone: "destructive" },
};

export function StatusBadge({ status }: { status: BookingStatus }): ReactNode {
  const { label, tone } = STATUS_LOOK[status];
  return (
    <span className="badge" data-tone={tone}>
      {label}
    </span>
  );
}

export function shortId(bookingId: string): string {
  return bookingId.slice(0, 8);
}

const EVENT_VERBS: Record<BookingEvent["kind"], string> = { confirmed: "Booked", cancelled: "Cancelled" };

export function describeEvent({ kind, actorName }: BookingEvent): string {
  return actorName ? `${EVENT_VERBS[kind]} by ${actorName}` : EVENT_VERBS[kind];
}
