import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ListedSeries, OwnSeries, Series, SeriesFilters } from "@drivesaathi/shared/api/schemas/series";
import { can } from "@drivesaathi/shared/domain/permissions";
import { type BookingRow, toBooking } from "../bookings/booking-store.ts";
import { termsOf } from "../bookings/booking-terms.ts";
import { toDeskBooking } from "../bookings/desk-store.ts";
import {
  latestNewsOf,
  listOwnSeriesBookings,
  pageSeries,
  requireSeries,
  revisionOf,
  ruleOf,
  type SeriesRow,
  skippedDatesOf,
} from "../bookings/series-store.ts";
import { seriesNews } from "../dispatch/series/tell-of-series.ts";
import { modelOf } from "../dispatch/series/with-series.ts";
import { type Work, workIn } from "../firm/work.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import { isDriverTexted } from "../messages/texts/queue-text.ts";
import { findCustomersNumber } from "../messages/texts/recipient-store.ts";
import { wordsOf } from "../messages/texts/tell-by-hand.ts";
import { dutyText, seriesText, type TextDraft, toDriver } from "../messages/texts/text-messages.ts";
import { requireCompany } from "../people/companies/company-store.ts";
import type { Actor, Customer, Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { pick } from "../platform/pick.ts";
import { bookingPath } from "../platform/private-links.ts";
import { refusal } from "../platform/refusal.ts";
import { versionOf } from "../platform/version.ts";

type Bookings = [BookingRow, ...BookingRow[]];

/** Those that a change of the rule dropped are only noise. */
const isDay = ({ seriesDay, status }: BookingRow): boolean => seriesDay !== null || status !== "cancelled";

async function requireBookings({ db }: Deps, actor: Actor, seriesId: number): Promise<Bookings> {
  const [first, ...others] = await listOwnSeriesBookings(db, actor, { seriesId });
  if (!first) throw refusal("not_found.series");
  return [first, ...others];
}

export async function seriesOnPage(
  { db, now, settings }: Deps,
  actor: Actor,
  booking: BookingRow,
): Promise<OwnBooking["series"]> {
  const bookings = await listOwnSeriesBookings(db, actor, booking);
  if (!booking.seriesId || bookings.length === 0) return null;
  const series = await requireSeries(db, booking.seriesId);
  const days = bookings
    .filter(isDay)
    .map((day) => ({ ...toBooking(day), path: bookingPath(settings, day, actor.role === "guest") }));
  return { ...ruleOf(series, bookings, now()), version: versionOf(revisionOf(series)), days };
}

export async function showOwnSeries(deps: Deps, customer: Customer, id: number): Promise<OwnSeries> {
  const bookings = await requireBookings(deps, customer, id);
  return {
    ...ruleOf(await requireSeries(deps.db, id), bookings, deps.now()),
    bookings: bookings.filter(isDay).map(toBooking),
  };
}

async function toListed({ db, now }: Deps, series: SeriesRow, bookings: Bookings): Promise<ListedSeries> {
  const model = modelOf(bookings, series);
  return {
    ...ruleOf(series, bookings, now()),
    ...pick(model, ["contactName", "contactPhone", "pickupLocation"]),
    driver: { id: model.driverId, name: model.driverName },
    company: model.companyId ? await requireCompany(db, model.companyId) : null,
    monthlyPaise: termsOf(model).monthlyPaise ?? null,
  };
}

export async function listSeries(deps: Deps, staff: Staff, filters: SeriesFilters): Promise<Page<ListedSeries>> {
  const page = await pageSeries(deps.db, staff, filters, deps.now());
  const items: ListedSeries[] = [];
  for (const series of page.items) {
    const [first, ...others] = await listOwnSeriesBookings(deps.db, staff, { seriesId: series.id });
    if (first) items.push(await toListed(deps, series, [first, ...others]));
  }
  return { ...page, items };
}

async function tellCustomer(work: Work, series: SeriesRow, bookings: Bookings): Promise<Series["toTell"]> {
  const news = latestNewsOf(series);
  const first = bookings.find(({ id }) => id === news?.fromId);
  if (!news || !first || !bookings.some((day) => day.startsAt >= first.startsAt && day.endsAt > work.at)) return [];
  const { kind } = news;
  const text = wordsOf(work, seriesText(work, seriesNews(kind, series, bookings, first, work.at)));
  const automatic = work.firm.texting && (await findCustomersNumber(work.tx, first)) !== undefined;
  return [{ name: first.contactName, phone: first.contactPhone, text, automatic }];
}

const DUTY_NEWS = { new: "new", moved: "changed", cancelled: "cancelled" } as const;

/** What a driver has yet to answer, if anything. */
function unansweredText(work: Work, series: SeriesRow, days: BookingRow[]): TextDraft | undefined {
  const unanswered = days.filter(({ jobNews, endsAt }) => jobNews && endsAt > work.at);
  const booking = unanswered.find(({ status }) => status === "confirmed") ?? unanswered[0];
  if (!booking?.jobNews) return undefined;
  const goesOn = days.some(({ status, startsAt }) => status === "confirmed" && startsAt > booking.startsAt);
  const kind = booking.jobNews === "cancelled" && goesOn ? "changed" : DUTY_NEWS[booking.jobNews];
  const count = unanswered.filter(({ jobNews }) => jobNews === booking.jobNews).length;
  return series.kind === "event"
    ? toDriver(work, `job_${kind}`, booking)
    : dutyText(work, { kind, booking, fromAt: booking.startsAt, count });
}

/** Each driver who has yet to answer, or whose days the latest change gave to someone else. */
async function tellDrivers(work: Work, series: SeriesRow, bookings: Bookings): Promise<Series["toTell"]> {
  const drafts = [...new Set(bookings.map(({ driverId }) => driverId))].map((driverId) => {
    const days = bookings.filter((day) => day.driverId === driverId);
    return { driverId, draft: unansweredText(work, series, days) };
  });
  for (const { driverId, bookingId, ...news } of latestNewsOf(series)?.releases ?? []) {
    const booking = bookings.find(({ id }) => id === bookingId);
    if (booking && booking.endsAt > work.at) drafts.push({ driverId, draft: dutyText(work, { ...news, booking }) });
  }
  const toTell: Series["toTell"] = [];
  for (const { driverId, draft } of drafts) {
    if (!draft) continue;
    const { name, phone } = await requireDriver(work.tx, driverId, { evenRetired: true });
    toTell.push({ name, phone, text: wordsOf(work, draft), automatic: await isDriverTexted(work, driverId) });
  }
  return toTell;
}

export async function showSeries(deps: Deps, staff: Staff, id: number): Promise<Series> {
  const bookings = await requireBookings(deps, staff, id);
  const series = await requireSeries(deps.db, id);
  const work = await workIn(deps.db, deps);
  return {
    ...(await toListed(deps, series, bookings)),
    bookings: bookings.filter(isDay).map((booking) => toDeskBooking(booking, work.at)),
    skippedDates: skippedDatesOf(series).filter((date) => date <= series.until),
    // They carry the private links.
    toTell: can(staff, "bookings:write")
      ? [...(await tellCustomer(work, series, bookings)), ...(await tellDrivers(work, series, bookings))]
      : [],
    version: versionOf(revisionOf(series)),
  };
}
