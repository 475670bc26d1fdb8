import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { addressIn } from "../../firm/site-address.ts";
import type { Work } from "../../firm/work.ts";
import { bookingPath, jobToken } from "../../platform/private-links.ts";
import type { About, BookingFacts, CompanyDocument, DutyNews, SeriesNews } from "../booking-facts.ts";
import type { Template, TextFacts } from "./templates.ts";

/** A text before its number is looked up. Only a bare `phone` needs no consent, as its owner has just asked. */
export interface TextDraft {
  template: Template;
  to: { customerOf: BookingFacts } | { driverId: number } | { phone: string };
  language: Language | null;
  facts: TextFacts;
  usefulUntil: number;
  bookingId?: string;
  onceKey?: string;
  /** Without trying WhatsApp first. */
  bySms?: boolean;
}

interface IssuedCode extends Pick<TextDraft, "language"> {
  phone: string;
  code: string;
  expiresAt: number;
  isRepeat: boolean;
}

function factsOf({ id, startsAt, driverName }: BookingFacts): TextFacts {
  return { reference: shortId(id), startsAt, driver: driverName };
}

/** With the private link, as WhatsApp opens it in a browser that has no login. */
export function toCustomer(work: Work, template: Template, booking: BookingFacts): TextDraft {
  const { id: bookingId, language, endsAt } = booking;
  const facts = { ...factsOf(booking), url: addressIn(work, language, bookingPath(work.settings, booking, true)) };
  return { template, to: { customerOf: booking }, language, facts, bookingId, usefulUntil: endsAt };
}

export function toDriver(work: Work, template: Template, booking: BookingFacts): TextDraft {
  const { id: bookingId, driverId, driverLanguage: language, endsAt } = booking;
  const facts = { ...factsOf(booking), url: addressIn(work, language, `/job/${jobToken(work.settings, booking)}`) };
  return { template, to: { driverId }, language, facts, bookingId, usefulUntil: endsAt };
}

export function seriesText(work: Work, { kind, booking, fromAt, days }: SeriesNews): TextDraft {
  const draft = toCustomer(work, `series_${kind}`, booking);
  return {
    ...draft,
    facts: { ...draft.facts, startsAt: fromAt, count: days.length },
    usefulUntil: Math.max(booking.endsAt, fromAt),
  };
}

export function dutyText(work: Work, { kind, booking, fromAt, count }: DutyNews): TextDraft {
  const draft = toDriver(work, `duty_${kind}`, booking);
  return { ...draft, facts: { ...draft.facts, startsAt: fromAt, count } };
}

const tellCustomer =
  (template: Template) =>
  (work: Work, { booking }: About): TextDraft[] => [toCustomer(work, template, booking)];

const paymentReturned = (work: Work, { booking }: About): TextDraft[] => [
  { ...toCustomer(work, "payment_returned", booking), usefulUntil: work.at + DAY_MS },
];

/** Marks the text that named a job's driver to its customer. */
export function acceptanceKeyOf({ id, jobVersion }: BookingFacts): string {
  return `accepted ${id} ${jobVersion}`;
}

const JOB = [
  "startsAt",
  "endsAt",
  "pickupLocation",
  "dropoffLocation",
  "contactName",
  "contactPhone",
  "specialRequests",
] as const;
const ARRIVAL_IS_NEWS_MS = 15 * MINUTE_MS;

/** Who is texted about each thing that can happen. */
export const TEXTS = {
  booked: tellCustomer("booking_confirmed"),
  readdressed: tellCustomer("booking_confirmed"),
  reinstated: tellCustomer("booking_confirmed"),
  moved: tellCustomer("booking_changed"),
  cancelled: tellCustomer("booking_cancelled"),
  notMoved: paymentReturned,
  paidTooLate: paymentReturned,
  linkReplaced: tellCustomer("booking_confirmed"),
  knownDriverDeclined: tellCustomer("driver_in_doubt"),
  knownDriverReplaced: tellCustomer("driver_changed"),

  jobAccepted: (work: Work, { booking, isFirstYes }: About & { isFirstYes: boolean }): TextDraft[] => [
    { ...toCustomer(work, "driver_accepted", booking), onceKey: isFirstYes ? acceptanceKeyOf(booking) : undefined },
  ],

  /** A driver can undo it and tap again, and the customer need not hear each time. */
  driverArrived: (work: Work, { booking }: About): TextDraft[] => [
    {
      ...toCustomer(work, "driver_arrived", booking),
      onceKey: `arrived ${booking.id} ${booking.jobVersion} ${Math.floor(work.at / ARRIVAL_IS_NEWS_MS)}`,
      usefulUntil: work.at + ARRIVAL_IS_NEWS_MS,
    },
  ],

  /** It points to the bill, which a trip on credit does not have. */
  tripEnded(work: Work, { booking }: About): TextDraft[] {
    const onceKey = `ended ${booking.id} ${booking.tripEndedAt}`;
    const usefulUntil = (booking.tripEndedAt ?? booking.endsAt) + 6 * HOUR_MS;
    return booking.companyId ? [] : [{ ...toCustomer(work, "trip_ended", booking), onceKey, usefulUntil }];
  },

  seriesChanged: (work: Work, news: SeriesNews): TextDraft[] => [seriesText(work, news)],
  dutyChanged: (work: Work, news: DutyNews): TextDraft[] => [dutyText(work, news)],

  /** A regular finds it on the page of any of its trips. A company's is only mailed. */
  companyDocumentIssued(work: Work, { booking, company, series, totalPaise }: CompanyDocument): TextDraft[] {
    const draft = toCustomer(work, "invoice_ready", booking);
    const invoice = { ...draft, facts: { ...draft.facts, amountPaise: totalPaise }, usefulUntil: work.at + 2 * DAY_MS };
    return series === "MIN" && company.kind === "regular" ? [invoice] : [];
  },

  documentIssued(
    work: Work,
    { booking, series, totalPaise }: About & { series: string; totalPaise: number },
  ): TextDraft[] {
    const draft = toCustomer(work, "bill_ready", booking);
    const bill = { ...draft, facts: { ...draft.facts, amountPaise: totalPaise }, usefulUntil: work.at + 2 * DAY_MS };
    return series === "INV" || series === "RCT" ? [bill] : [];
  },

  /** What any change to a booking means for its drivers. One who declined needs no telling that it is not theirs. */
  bookingChanged(work: Work, { booking, before }: About & { before: BookingFacts | undefined }): TextDraft[] {
    const had = before?.status === "confirmed" ? before : undefined;
    const expects = had?.flag === "declined" ? undefined : had;
    if (booking.status === "cancelled") return expects ? [toDriver(work, "job_cancelled", booking)] : [];
    if (booking.status !== "confirmed" || !booking.jobNews) return [];
    if (had?.driverId !== booking.driverId)
      return [...(expects ? [toDriver(work, "job_withdrawn", expects)] : []), toDriver(work, "job_new", booking)];
    return JOB.some((field) => had[field] !== booking[field]) ? [toDriver(work, "job_changed", booking)] : [];
  },

  /** `booking` is the first of them. */
  dutiesTomorrow(work: Work, { booking, count }: About & { count: number }): TextDraft[] {
    const draft = toDriver(work, "duties_tomorrow", booking);
    return [{ ...draft, facts: { ...draft.facts, count }, usefulUntil: booking.startsAt }];
  },

  codeIssued: (_work: Work, { phone, code, language, expiresAt, isRepeat }: IssuedCode): TextDraft[] => [
    // Whoever asks again may have no data, and WhatsApp does not call that a failure.
    { template: "login_code", to: { phone }, language, facts: { code }, usefulUntil: expiresAt, bySms: isRepeat },
  ],
};
