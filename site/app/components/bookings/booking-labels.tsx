import type { BookingEvent } from "@drivesaathi/shared/api/schemas/history";
import type { JobNews } from "@drivesaathi/shared/domain/booking-status";
import {
  ALERT_LABELS,
  type Alert,
  ATTENTION_LABELS,
  type Attention,
  type BookingStatus,
  JOB_NEWS_LABELS,
  PROGRESS_LABELS,
  type Progress,
  type TripStep,
} from "@drivesaathi/shared/domain/booking-status";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { Badge, type Tone } from "~/components/general/badge.tsx";
import { useSay } from "~/shell/use-say.ts";

const TONES: Record<BookingStatus, Tone> = {
  pending: "warning",
  confirmed: "success",
  completed: "outline",
  cancelled: "destructive",
  no_show: "warning",
};

export function StatusBadge({ status }: { status: BookingStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{useSay()(phrase(`status.${status}`))}</Badge>;
}

export function AttentionBadge({ attention }: { attention: Attention | null }): ReactNode {
  return attention && <Badge tone="solid">{ATTENTION_LABELS[attention]}</Badge>;
}

export function ProgressBadge({ progress }: { progress: Progress | null }): ReactNode {
  return (
    progress && <Badge tone={progress === "running" ? undefined : "destructive"}>{PROGRESS_LABELS[progress]}</Badge>
  );
}

export function JobBadge({ news }: { news: JobNews | null }): ReactNode {
  return news && <Badge tone="warning">{JOB_NEWS_LABELS[news]}</Badge>;
}

export function AlertBadge({ alert }: { alert: Alert | null }): ReactNode {
  return alert && <Badge tone="destructive">{ALERT_LABELS[alert]}</Badge>;
}

/** The status and the progress already tell the other steps. */
const STEP_LABELS: Partial<Record<TripStep, string>> = {
  accepted: "Driver has accepted",
  on_way: "Driver on the way",
  reached: "Driver at the pickup",
};

export function StepBadge({ step }: { step: TripStep | null }): ReactNode {
  const label = step && STEP_LABELS[step];
  return label && <Badge>{label}</Badge>;
}

export function UpiBadge({ claimPaise }: { claimPaise: number }): ReactNode {
  return claimPaise > 0 && <Badge tone="warning">UPI payment to confirm</Badge>;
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
  held: "Held for payment",
  lapsed: "Lapsed unpaid",
  acknowledged: "Job acknowledged",
  started: "Started with the customer's code",
  trip_recorded: "Trip recorded",
  billing_changed: "Billing details changed",
  billed: "Bill closed",
  paid: "Payment entered",
  refunded: "Refund entered",
  discounted: "Bill reduced",
  money_problem: "Problem",
  reversed: "Undone",
  contact_changed: "Details corrected",
  reopened: "Reopened",
  bill_reopened: "Bill reopened",
  late_costs: "Sent after the bill was closed",
  not_moved: "Paid for a move that could not be made",
  repriced: "Price changed",
  asked_again: "Refund made due again",
  declined: "Job declined",
  set_off: "Set off",
  reached: "Pickup reached",
  stepped_back: "Step taken back",
  upi_claimed: "Marked paid by UPI",
  upi_denied: "UPI payment not received",
};

export function describeEvent({ kind, actorName, note }: BookingEvent): string {
  return `${EVENT_VERBS[kind]}${actorName ? ` by ${actorName}` : ""}${note ? `: ${note}` : ""}`;
}
