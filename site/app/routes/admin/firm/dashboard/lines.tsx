import type { DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatAdminDateTime, formatDate } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import {
  AlertBadge,
  AttentionBadge,
  describeEvent,
  JobBadge,
  ProgressBadge,
  StatusBadge,
  StepBadge,
  UpiBadge,
} from "~/components/bookings/booking-labels.tsx";
import type { Line } from "./line-list.tsx";

// What each of the dashboard's lists says.

const MOST_JOBS = 6;
const BILL_FLAGS = ["not_billed", "no_address", "late_costs"];

function bookingLine(
  booking: DeskBooking,
  badge: ReactNode,
  isAboutBill = BILL_FLAGS.includes(booking.attention ?? ""),
): Line {
  return {
    text: (
      <>
        {`${booking.contactName} with ${booking.driverName}`} {badge}
      </>
    ),
    detail: describeSlot(parseSlot(booking)),
    place: booking.pickupLocation && `From ${booking.pickupLocation}`,
    to: `/admin/bookings/${booking.id}${isAboutBill ? "/bill" : ""}`,
    linkText: shortId(booking.id),
    isDialog: !isAboutBill,
  };
}

function restOf({ items, total, more }: Page<unknown>, what: string, to: string): Line[] {
  return total > items.length
    ? [{ text: `More ${what}: ${more ? "over " : ""}${total - items.length}`, to, linkText: "See all" }]
    : [];
}

/** Leaves out the bookings that already have a line. */
function without({ items }: Page<DeskBooking>, ...above: Page<DeskBooking>[]): DeskBooking[] {
  const listed = new Set(above.flatMap((list) => list.items.map(({ id }) => id)));
  return items.filter(({ id }) => !listed.has(id));
}

/** A driver answers all their days of a series at once, so those take one line. */
function jobLines(jobs: Page<DeskBooking>, ...above: Page<DeskBooking>[]): Line[] {
  const unlisted = without(jobs, ...above);
  const byAnswer = new Map<string, [DeskBooking, ...DeskBooking[]]>();
  for (const job of unlisted) {
    const key = job.seriesId ? `${job.seriesId} ${job.driverId} ${job.jobNews}` : job.id;
    const earlier = byAnswer.get(key);
    byAnswer.set(key, earlier ? [...earlier, job] : [job]);
  }
  const shown = [...byAnswer.values()].slice(0, MOST_JOBS);
  const items = [...shown.flat(), ...jobs.items.filter((job) => !unlisted.includes(job))];
  return [
    ...shown.map(([first, ...later]) => {
      const line = bookingLine(first, <JobBadge news={first.jobNews} />);
      return later.length > 0 ? { ...line, detail: `${line.detail}, and later days of its series` } : line;
    }),
    ...restOf({ ...jobs, items }, "jobs not seen by their drivers", "/admin/bookings?status=unseen"),
  ];
}

/** In place of a list that the role does not include. */
const NONE: Page<never> = { items: [], total: 0, page: 1, pageSize: 0 };

export function attentionLines(attention: Dashboard["attention"], today: string, lacksContactDetails: boolean): Line[] {
  const { alerts = NONE, bookings = NONE, jobs = NONE, upiClaims = NONE, licences = NONE } = attention;
  const { unsentTexts = 0, leaveRequests = 0, applications = 0 } = attention;
  const { refundsOwed = 0, refundsToCredit = 0, unsentMail = 0, waitingCmsTasks = 0 } = attention;
  const notices: (Line | false)[] = [
    lacksContactDetails && {
      text: "Customers cannot see how to reach you",
      detail: "Add the firm's phone and email.",
      to: "/admin/settings",
      linkText: "Settings",
    },
    bookings.items.some((booking) => booking.attention === "not_billed") && {
      text: "Bills can be closed together",
      to: "/admin/bookings/open-bills",
      linkText: "Open Bills",
    },
    refundsOwed > 0 && {
      text: `Refunds for you to make (${refundsOwed})`,
      to: "/admin/finance/dues",
      linkText: "Dues",
    },
    refundsToCredit > 0 && {
      text: `Refunds made in Razorpay for you to credit (${refundsToCredit})`,
      key: "to credit",
      to: "/admin/finance/dues",
      linkText: "Dues",
    },
    leaveRequests > 0 && {
      text: `Drivers have asked for leave (${leaveRequests})`,
      to: "/admin/drivers/leave",
      linkText: "Answer",
    },
    applications > 0 && {
      text: `Applications to drive for you (${applications})`,
      to: "/admin/drivers/applications",
      linkText: "Look",
    },
    unsentTexts > 0 && {
      text: `Texts are not getting through (${unsentTexts})`,
      to: "/admin/texts?show=problems",
      linkText: "See why",
    },
    unsentMail > 0 && {
      text: `Mail is not getting through (${unsentMail})`,
      to: "/admin/mail?show=problems",
      linkText: "See why",
    },
    waitingCmsTasks > 0 && {
      text: "Strapi has not yet taken a change to staff or data",
      detail: "It will as soon as it is running.",
      to: "/admin/staff",
      linkText: "Staff",
    },
  ];
  return [
    ...alerts.items.map((booking) =>
      bookingLine(
        booking,
        <>
          <AlertBadge alert={booking.alert} /> <AttentionBadge attention={booking.attention} />
        </>,
      ),
    ),
    ...restOf(alerts, "overdue drivers", "/admin/bookings?status=alerts"),
    ...without(bookings, alerts).map((booking) =>
      bookingLine(booking, <AttentionBadge attention={booking.attention} />),
    ),
    ...restOf(bookings, "bookings", "/admin/bookings?status=attention"),
    ...jobLines(jobs, alerts, bookings),
    ...upiClaims.items.map((booking) => ({
      ...bookingLine(booking, <UpiBadge claimPaise={booking.upiClaimPaise} />, true),
      key: `upi ${booking.id}`,
    })),
    ...restOf(upiClaims, "UPI payments to confirm", "/admin/bookings?status=upi"),
    ...licences.items.map(({ id, name, licenceExpiresOn }) => ({
      text: `${name}'s licence ${(licenceExpiresOn ?? "") < today ? "has expired" : "expires soon"}`,
      detail: `Valid until ${formatDate(licenceExpiresOn)}`,
      to: `/admin/drivers/${id}/edit`,
      linkText: "Update",
      isDialog: true,
    })),
    ...restOf(licences, "licences", "/admin/drivers?show=licence"),
    ...notices.filter((notice) => notice !== false),
  ];
}

function todayBadge({ progress, step, status }: DeskBooking): ReactNode {
  if (progress) return <ProgressBadge progress={progress} />;
  return step === "on_way" || step === "reached" ? <StepBadge step={step} /> : <StatusBadge status={status} />;
}

/** `first` are those that are late or on the road, which a list in the order of the day may not reach. */
export function todayLines(trips: Page<DeskBooking>, first: DeskBooking[], hasSchedule: boolean): Line[] {
  const byId = new Map([...first, ...trips.items].map((trip) => [trip.id, trip]));
  const items = [...byId.values()].slice(0, trips.pageSize);
  return [
    ...items.map((trip) => bookingLine(trip, todayBadge(trip))),
    ...restOf({ ...trips, items }, "trips", hasSchedule ? "/admin/schedule" : "/admin/bookings"),
  ];
}

export function activityLines(events: NonNullable<Dashboard["recentActivity"]>): Line[] {
  return events.map((event) => ({
    key: [event.bookingId, event.kind, event.at, event.note].join(" "),
    text: describeEvent(event),
    detail: formatAdminDateTime(event.at),
    to: `/admin/bookings/${event.bookingId}`,
    linkText: shortId(event.bookingId),
    isDialog: true,
  }));
}
