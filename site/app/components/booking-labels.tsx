import {
  ATTENTION_LABELS,
  type Attention,
  type BookingStatus,
  STATUS_LABELS,
} from "@drivesaathi/shared/booking-status";
import type { BookingEvent } from "@drivesaathi/shared/schemas/booking";
import type { ReactNode } from "react";
import { Badge, type Tone } from "./badge.tsx";

const TONES: Record<BookingStatus, Tone> = {
  pending: "warning",
  confirmed: "success",
  completed: "outline",
  cancelled: "destructive",
  no_show: "warning",
};

export function StatusBadge({ status }: { status: BookingStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{STATUS_LABELS[status]}</Badge>;
}

export function AttentionBadge({ attention }: { attention: Attention | null }): ReactNode {
  return attention && <Badge tone="solid">{ATTENTION_LABELS[attention]}</Badge>;
}

const EVENT_VERBS: Record<BookingEvent["kind"], string> = {
  confirmed: "Booked",
  cancelled: "Cancelled",
  moved: "Moved",
  driver_replaced: "Driver replaced",
  completed: "Marked completed",
  no_show: "Marked a no-show",
  flagged: "Flagged",
  joined_account: "Claimed",
  rated: "Rated",
};

export function describeEvent({ kind, actorName, note }: BookingEvent): string {
  return `${EVENT_VERBS[kind]}${actorName ? ` by ${actorName}` : ""}${note ? `: ${note}` : ""}`;
}
