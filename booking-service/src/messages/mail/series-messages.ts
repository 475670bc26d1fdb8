import { indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { rulePhrase } from "@drivesaathi/shared/domain/series";
import { dayPhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Work } from "../../firm/work.ts";
import type { SeriesNews } from "../booking-facts.ts";
import { pageOf, toFirm } from "./booking-messages.ts";
import type { Draft, Line } from "./draft.ts";

function driversOf({ rule, booking, days }: SeriesNews): Line[] {
  if (rule.kind === "event")
    return [phrase("mail.series.drivers", { names: days.map(({ driverName }) => driverName) })];
  const substitutes = days.filter(({ driverId }) => driverId !== booking.driverId);
  return [
    phrase("mail.driver", { name: booking.driverName }),
    ...substitutes.map(({ driverName, startsAt }) =>
      phrase("mail.series.substitute", { name: driverName, startsOn: startsAt }),
    ),
  ];
}

function detailsOf(news: SeriesNews): Line[] {
  const { rule, booking, days, skippedDates, monthlyPaise } = news;
  const startsAt = days[0]?.startsAt ?? booking.startsAt;
  const totalPaise = days.reduce((sum, day) => sum + day.totalPaise, 0);
  return [
    rulePhrase(rule),
    phrase("mail.starts", { startsOn: startsAt, startTime: startsAt }),
    phrase("mail.duration", { duration: phrase(`duration.${booking.bookingType}`, { count: booking.duration }) }),
    phrase("mail.pickup", { place: booking.pickupLocation }),
    booking.dropoffLocation && phrase("mail.dropoff", { place: booking.dropoffLocation }),
    ...driversOf(news),
    skippedDates.length > 0 &&
      phrase("mail.series.skipped", { dateClauses: skippedDates.map((date) => dayPhrase(indiaInstant(date))) }),
    monthlyPaise
      ? phrase("mail.series.monthly", { monthlyPaise })
      : phrase("mail.series.total", { count: days.length, totalPaise }),
  ];
}

export const SERIES_MESSAGES = {
  /** The firm hears only of what a customer has done. */
  seriesChanged(work: Work, { byStaff, ...news }: SeriesNews & { byStaff: boolean }): Draft[] {
    const { kind, rule, booking, fromAt, days } = news;
    const named = { kind: rule.kind, fromOn: fromAt };
    const [subject, opening] = [
      phrase(`mail.series.${kind}.subject`, named),
      phrase(`mail.series.${kind}.opening`, named),
    ];
    const details = kind !== "ended" && days.length > 0 ? detailsOf(news) : [];
    const toCustomer = {
      kind: `series-${kind}`,
      bookingId: booking.id,
      recipient: booking.contactEmail,
      language: booking.language,
      subject,
      body: [
        phrase("mail.hello", { name: booking.contactName }),
        opening,
        details,
        kind === "booked" && phrase(booking.companyId ? "mail.on_credit" : "mail.series.pay_each"),
        phrase("mail.series.page", { url: pageOf(work, booking) }),
      ],
    };
    const notice = phrase("mail.series-notice.subject", { kind, fromOn: fromAt });
    return byStaff
      ? [toCustomer]
      : [
          toCustomer,
          toFirm(
            work,
            "series-notice",
            notice,
            booking.id,
            phrase("mail.series-notice.opening", { kind, fromOn: fromAt }),
          ),
        ];
  },
};
