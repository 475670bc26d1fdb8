import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { ClashChoices, PlannedDay, SeriesPlan } from "@drivesaathi/shared/api/schemas/series";
import type { Wish } from "@drivesaathi/shared/domain/allotment";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { overLimit, refuseOverLimit } from "../../billing/companies/credit-limit.ts";
import { updateBooking } from "../../bookings/booking-store.ts";
import { insertSeries, listSeriesBookings, type SeriesRow, updateSeries } from "../../bookings/series-store.ts";
import type { Work } from "../../firm/work.ts";
import { lockDrivers, requireDriver } from "../../fleet/driver-store.ts";
import { lockFreeDriver } from "../../fleet/rota/find-drivers.ts";
import { noDriverFree } from "../../fleet/rota/find-earliest-start.ts";
import { findSteadiestDriver } from "../../fleet/rota/find-steadiest-driver.ts";
import { bookableSlot } from "../../fleet/time/bookable-slot.ts";
import { type Customer, isStaff, type Staff } from "../../platform/actor.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { whoseTrips, wishOf } from "../allotment/wish.ts";
import { applyFirstTransition } from "../apply-transition.ts";
import { checkQuotedTotal } from "../check-quoted-total.ts";
import { findEarlierBooking, fingerprintOf } from "../find-earlier-booking.ts";
import { checkUpcomingLimit } from "../place-booking.ts";
import { type Contact, draftOf, noteCaller, type Order, type Request, takeOrder } from "../take-order.ts";
import { type Crew, type Day, driveDay, planned, refuseClashes, totalOfDays } from "./crew.ts";
import { bookDay, daysOfRule, logPrice } from "./series-day.ts";
import { tellOfSeries } from "./tell-of-series.ts";

export interface SeriesOrder extends Request, ClashChoices {
  weekdays: number[];
  until?: string;
  driverCount?: number;
  monthlyPaise?: number;
  /** For any driver: whom the customer would like. */
  likedDriverId?: number;
}

interface Placed {
  series: SeriesRow;
  driver: DriverRecord;
  days: PlannedDay[];
  /** Of one day, or of a whole event. */
  pricePaise: number;
}

function startSeries(
  { tx }: Work,
  { actor }: Order,
  { driverCount, weekdays, until, date }: SeriesOrder,
  driverId: number,
): Promise<SeriesRow> {
  return insertSeries(tx, {
    kind: driverCount ? "event" : "weekly",
    weekdaysJson: JSON.stringify(weekdays),
    until: driverCount ? date : (until ?? date),
    skippedJson: "[]",
    driverId,
    byCustomer: isStaff(actor) ? 0 : 1,
  });
}

/** Whoever can do most of the days. Between equals, the driver of the preview comes first. */
async function steadiestDriver(
  { tx, firm, at }: Work,
  wish: Wish,
  days: [Day, ...Day[]],
  quotedDriverId?: number,
): Promise<DriverRecord> {
  const preferredIds = [...(quotedDriverId ? [quotedDriverId] : []), ...wish.preferredIds];
  const id = await findSteadiestDriver(tx, firm, { ...wish, preferredIds }, days);
  if (!id) throw await noDriverFree(tx, firm, wish, days[0], at);
  return requireDriver(tx, id);
}

async function placeWeekly(work: Work, order: Order, asked: SeriesOrder, crew: Crew): Promise<Placed> {
  const { actor, request, named, company } = order;
  if (asked.date < toDateField(work.at)) throw invalidField("date", "field.date_past");
  const all = daysOfRule(work, actor, request, asked.weekdays, asked.until ?? asked.date);
  const [first, ...others] = all.filter(({ date }) => !asked.skipDates.includes(date));
  if (!first) throw invalidField("until", "field.no_days");
  if (!isStaff(actor) && !company) await checkUpcomingLimit(work, actor.account.id, others.length + 1);

  const driver = named ?? (await steadiestDriver(work, crew.wish, [first, ...others], asked.quotedDriverId));
  const series = await startSeries(work, order, asked, driver.id);
  const model = { ...draftOf(work, order, driver, crew.wish), seriesId: series.id };
  const days: PlannedDay[] = [];
  for (const day of all) {
    if (asked.skipDates.includes(day.date)) days.push(planned(day, "skipped"));
    else
      days.push(
        await driveDay(work, crew, { day, driver, outcome: "booked" }, (each) =>
          bookDay(work, actor, model, day, each, asked),
        ),
      );
  }
  const skipped = days.filter(({ outcome }) => outcome !== "booked").map(({ date }) => date);
  return {
    series: await updateSeries(work.tx, series.id, { skippedJson: JSON.stringify(skipped) }),
    driver,
    days,
    pricePaise: model.totalPaise,
  };
}

/** Each driver has a job of their own, and so is told of it and answers it as usual. A named driver is the first of them. */
async function placeEvent(work: Work, order: Order, asked: SeriesOrder, { wish }: Crew): Promise<Placed> {
  const { tx, firm, at } = work;
  const day = { date: asked.date, ...bookableSlot(order.request, at) };
  const driver = order.named ?? (await lockFreeDriver(tx, firm, wish, day));
  if (!driver) throw await noDriverFree(tx, firm, wish, day, at);
  const series = await startSeries(work, order, asked, driver.id);
  const days: PlannedDay[] = [];
  let next: DriverRecord | undefined = driver;
  while (days.length < (asked.driverCount ?? 0)) {
    if (!next) {
      days.push(planned(day, "clash", undefined, phrase("series.nobody_else")));
      continue;
    }
    const own = draftOf(work, { ...order, named: next === driver ? order.named : undefined }, next, wish);
    const draft = { ...own, seriesId: series.id, seriesDay: day.date, ...(days.length > 0 && { remindAt: null }) };
    const { booking } = await applyFirstTransition({ ...work, actor: order.actor, driver: next }, "book", draft, {
      message: null,
    });
    days.push(planned(day, "booked", booking));
    next = await lockFreeDriver(tx, firm, wish, day);
  }
  return { series, driver, days, pricePaise: totalOfDays(days) };
}

/** Books all that it can, and says what it could not. */
async function place(
  work: Work,
  actor: Customer | Staff,
  contact: Contact,
  asked: SeriesOrder,
): Promise<Placed & { order: Order; crew: Crew; plan: SeriesPlan }> {
  const order = await takeOrder(work, actor, contact, asked, { lock: false });
  const { city, customer, named, company } = order;
  await lockDrivers(work.tx, [], [city]);
  const locked = { ...order, named: named && (await requireDriver(work.tx, named.id, { lock: true })) };
  const whose = whoseTrips(isStaff(actor) || company ? null : actor.account.id, asked.phone);
  const wish = await wishOf(work.tx, { ...asked, city }, customer, whose);
  if (asked.likedDriverId) wish.preferredIds.unshift(asked.likedDriverId);
  const crew = { ...asked, wish, anyDriver: !named };

  const placed = await (asked.driverCount ? placeEvent : placeWeekly)(work, locked, asked, crew);
  const { driver, days, pricePaise } = placed;
  const plan = {
    driver,
    days,
    totalPaise: totalOfDays(days),
    quotedTotalPaise: asked.monthlyPaise || asked.agreedPaise !== undefined ? null : pricePaise,
    overLimitPaise: await overLimit(work, company),
    refundPaise: 0,
  };
  return { ...placed, order, crew, plan };
}

/** It really books the series, so that it finds whatever a save would. Its caller undoes that. */
export async function planSeries(
  work: Work,
  actor: Customer | Staff,
  contact: Contact,
  asked: SeriesOrder,
): Promise<SeriesPlan> {
  return (await place(work, actor, contact, asked)).plan;
}

/** Returns the id of the series. Its first booking carries the request's fingerprint, so a form that is sent twice finds it. */
export async function placeSeries(
  work: Work,
  actor: Customer | Staff,
  contact: Contact,
  asked: SeriesOrder,
): Promise<number> {
  const { tx } = work;
  const fingerprint = fingerprintOf(actor.account.id, asked);
  const earlier = await findEarlierBooking(tx, fingerprint);
  if (earlier?.seriesId) return earlier.seriesId;

  const { series, order, crew, plan, driver } = await place(work, actor, contact, asked);
  const free = plan.days.filter(({ outcome }) => outcome === "booked").length;
  if (asked.driverCount && free < asked.driverCount && !asked.skipClashes)
    throw refusal("no_driver_free.event", { count: free, wanted: asked.driverCount }).marking("driverCount");
  refuseClashes(
    plan.days.filter(({ outcome }) => outcome !== "skipped"),
    crew,
  );
  if (plan.quotedTotalPaise !== null) checkQuotedTotal(asked.quotedTotalPaise, plan.quotedTotalPaise);
  refuseOverLimit(actor, plan.overLimitPaise, asked.overLimitPaise);

  const [first] = await listSeriesBookings(tx, series.id);
  if (!first) throw new Error("A series has no booking");
  await updateBooking(tx, first.id, fingerprint);
  await logPrice({ ...work, actor, driver, booking: first }, asked);
  await noteCaller(work, order, driver.city, crew.wish);
  await tellOfSeries(work, actor, "booked", series, []);
  return series.id;
}
