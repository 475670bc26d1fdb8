import {
  type Alert,
  cancelReasonOf,
  DRIVER_PHONE_HOURS,
  isDriverInDoubt,
  shortId,
} from "@drivesaathi/shared/domain/booking-status";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { addressIn } from "../../firm/site-address.ts";
import type { Work } from "../../firm/work.ts";
import { bookingPath } from "../../platform/private-links.ts";
import type { About, BookingFacts } from "../booking-facts.ts";
import { type Draft, firmAddress, type Line } from "./draft.ts";

type CustomerMail =
  | "confirmation"
  | "move"
  | "replacement"
  | "cancellation"
  | "reinstatement"
  | "late-payment"
  | "not-moved"
  | "reminder";

function nameOf({ id, startsAt }: BookingFacts): { reference: string; startsOn: number } {
  return { reference: shortId(id), startsOn: startsAt };
}

function detailsOf(booking: BookingFacts): Line[] {
  const { startsAt, specialRequests, totalPaise, keptPaise } = booking;
  return [
    phrase("mail.booking", { reference: shortId(booking.id) }),
    isDriverInDoubt(booking)
      ? phrase("mail.driver_in_doubt")
      : phrase(booking.anyDriver && booking.status === "confirmed" ? "mail.driver_allotted" : "mail.driver", {
          name: booking.driverName,
        }),
    phrase("mail.starts", { startsOn: startsAt, startTime: startsAt }),
    phrase("mail.duration", { duration: phrase(`duration.${booking.bookingType}`, { count: booking.duration }) }),
    booking.tripType && phrase("mail.trip_type", { tripType: booking.tripType }),
    booking.pickupLocation && phrase("mail.pickup", { place: booking.pickupLocation }),
    booking.dropoffLocation && phrase("mail.dropoff", { place: booking.dropoffLocation }),
    specialRequests && phrase("mail.requests", { requests: specialRequests }),
    booking.status !== "cancelled" && phrase("mail.total", { totalPaise }),
    keptPaise > 0 && phrase("mail.kept", { keptPaise }),
  ];
}

export function pageOf(work: Work, booking: BookingFacts): string {
  return addressIn(work, booking.language, bookingPath(work.settings, booking, booking.accountId === null));
}

/** As the catalogue selects on it. A document stores only its English title. */
export function documentKindOf(title: string): string {
  return title.toLowerCase().replaceAll(" ", "_");
}

function nextSteps(work: Work, booking: BookingFacts): Line[] {
  const { language } = booking;
  if (booking.status === "cancelled" && booking.seriesId)
    return [phrase("mail.series.page", { url: pageOf(work, booking) })];
  if (booking.status === "cancelled")
    return [phrase("mail.book_again", { url: addressIn(work, language, booking.anyDriver ? "/book" : "/drivers") })];
  return [
    phrase("mail.page", { hours: DRIVER_PHONE_HOURS, url: pageOf(work, booking) }),
    !booking.accountId &&
      !booking.companyId &&
      phrase("mail.sign_up", { url: addressIn(work, language, "/login?tab=register") }),
  ];
}

function toCustomer(work: Work, kind: CustomerMail, { booking, aboutMoney }: About): Draft {
  const [opening, reason] = [phrase(`mail.${kind}.opening`), cancelReasonOf(booking)];
  return {
    kind,
    bookingId: booking.id,
    recipient: booking.contactEmail,
    language: booking.language,
    subject: phrase(`mail.${kind}.subject`, nameOf(booking)),
    body: [
      phrase("mail.hello", { name: booking.contactName }),
      aboutMoney ? phrase("mail.two_sentences", { first: opening, second: aboutMoney }) : opening,
      reason && phrase("mail.reason", { reason }),
      detailsOf(booking),
      ...nextSteps(work, booking),
    ],
    calendarOf: booking,
  };
}

export function toFirm(work: Work, kind: string, subject: Phrase, path: string, ...body: Draft["body"]): Draft {
  return {
    kind,
    recipient: firmAddress(work),
    subject,
    body: [...body, `${work.settings.SITE_URL}/admin/bookings/${path}`],
  };
}

/** Who is mailed about each thing that can happen to a booking. */
export const BOOKING_MESSAGES = {
  booked(work: Work, about: About): Draft[] {
    const { booking } = about;
    const contact = [booking.contactName, booking.contactPhone, booking.contactEmail].flatMap((each) => each ?? []);
    const subject = phrase("mail.booking-notice.subject", nameOf(booking));
    const customer = phrase("mail.booking-notice.customer", { contact });
    const notice = toFirm(work, "booking-notice", subject, booking.id, customer, detailsOf(booking));
    return [toCustomer(work, "confirmation", about), { ...notice, bookingId: booking.id }];
  },
  readdressed: (work: Work, about: About): Draft[] => [toCustomer(work, "confirmation", about)],
  moved: (work: Work, about: About): Draft[] => [toCustomer(work, "move", about)],
  driverReplaced: (work: Work, about: About): Draft[] => [toCustomer(work, "replacement", about)],
  cancelled: (work: Work, about: About): Draft[] => [toCustomer(work, "cancellation", about)],
  reinstated: (work: Work, about: About): Draft[] => [toCustomer(work, "reinstatement", about)],
  notMoved: (work: Work, about: About): Draft[] => [toCustomer(work, "not-moved", about)],
  paidTooLate: (work: Work, about: About): Draft[] => [
    { ...toCustomer(work, "late-payment", about), calendarOf: undefined },
  ],
  tripIsNear: (work: Work, about: About): Draft[] => [
    { ...toCustomer(work, "reminder", about), calendarOf: undefined, usefulUntil: about.booking.startsAt },
  ],

  /** So that staff can tell the driver. It names no customer, and so can still go out after they close their account. */
  changedByCustomer(work: Work, { booking, isTexted }: About & { isTexted: boolean }): Draft[] {
    const subject = phrase("mail.change-notice.subject", { ...nameOf(booking), status: booking.status });
    const opening = phrase(`mail.change-notice.${isTexted ? "texted" : "opening"}`, {
      name: booking.driverName,
      bookedSlot: booking,
    });
    return [toFirm(work, "change-notice", subject, booking.id, opening)];
  },

  /** Nobody chose the new driver, and the last one's link has stopped working, so staff have to tell both. */
  allottedAgain(work: Work, { booking, before, declined }: About & { before: string; declined: boolean }): Draft[] {
    const notice = declined ? "mail.declined-notice" : "mail.driver-notice";
    const opening = phrase(`${notice}.opening`, { before, after: booking.driverName, bookedSlot: booking });
    return [toFirm(work, "driver-notice", phrase(`${notice}.subject`, nameOf(booking)), booking.id, opening)];
  },

  /** Nobody else has taken the job over. */
  jobInTrouble(
    work: Work,
    { booking, trouble, onceKey }: About & { trouble: Alert | "declined"; onceKey?: string },
  ): Draft[] {
    const subject = phrase("mail.job-notice.subject", { ...nameOf(booking), trouble });
    const opening = phrase("mail.job-notice.opening", { trouble, name: booking.driverName, bookedSlot: booking });
    return [{ ...toFirm(work, "job-notice", subject, booking.id, opening), lane: "urgent mail", onceKey }];
  },

  moneyProblem(work: Work, { booking, problem, onceKey }: About & { problem: Phrase; onceKey?: string }): Draft[] {
    const subject = phrase("mail.money-notice.subject", nameOf(booking));
    return [{ ...toFirm(work, "money-notice", subject, `${booking.id}/bill`, problem), onceKey }];
  },

  documentIssued(
    work: Work,
    { booking, ...document }: About & { id: number; title: string; number: string; totalPaise: number },
  ): Draft[] {
    const { id: documentId, number, totalPaise } = document;
    const kind = documentKindOf(document.title);
    const title = phrase("mail.document.title", { kind });
    const subject = phrase("mail.document.subject", { ...nameOf(booking), title, number });
    const body = [
      phrase("mail.hello", { name: booking.contactName }),
      phrase("mail.document.opening", { kind, totalPaise }),
      phrase("mail.document.page", { url: pageOf(work, booking) }),
    ];
    const { id: bookingId, contactEmail: recipient, language } = booking;
    return [{ kind: "document", bookingId, documentId, recipient, language, subject, body }];
  },
};
