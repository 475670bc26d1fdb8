import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import { fieldReasonsOf } from "@drivesaathi/shared/api/schemas/fields";
import { type SlotRequest, slotRequestSchema } from "@drivesaathi/shared/api/schemas/hire";
import type { PlannedDay, SeriesChange, SeriesPlan } from "@drivesaathi/shared/api/schemas/series";
import { slotOf } from "@drivesaathi/shared/domain/hire";
import { indiaInstant, toDateField, toTimeField, weekdayOf } from "@drivesaathi/shared/domain/india-time";
import { withPackage } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { overLimit, refuseOverLimit } from "../../billing/companies/credit-limit.ts";
import { type BookingRow, billingOf, contactOf, isErased, updateBooking } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import { latestNewsOf, revisionOf, skippedDatesOf, updateSeries, weekdaysOf } from "../../bookings/series-store.ts";
import { lockDriver, requireDriver } from "../../fleet/driver-store.ts";
import { findCustomer } from "../../people/customers/customer-store.ts";
import { refuseBlockedNumber } from "../../people/customers/note-customer.ts";
import type { Staff } from "../../platform/actor.ts";
import { rehearse } from "../../platform/database/savepoint.ts";
import type { Deps } from "../../platform/deps.ts";
import { pick } from "../../platform/pick.ts";
import { invalidField, Refusal, refusal } from "../../platform/refusal.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { jobFor } from "../allotment/allot-again.ts";
import { fitsBooking, refuseIfBarred, wishOf } from "../allotment/wish.ts";
import { applyTransition, type BookingDraft } from "../apply-transition.ts";
import { type Crew, type Day, driveDay, planned, refuseClashes, totalOfDays } from "./crew.ts";
import { dropDay } from "./end-series.ts";
import { bookDay, daysOfRule, logPrice, priceDay } from "./series-day.ts";
import { tellOfSeries } from "./tell-of-series.ts";
import { dayWork, openDaysFrom, refuseUnseenRefund, type SeriesWork, sumRefunding, withSeries } from "./with-series.ts";

/** A change, with the rule as it will be. */
interface Wanted extends SeriesChange {
  until: string;
  driver: DriverRecord;
  crew: Crew;
}

function timeOf(booking: BookingRow, { startTime, duration }: SeriesChange, date: string): SlotRequest {
  const asked = {
    bookingType: booking.bookingType,
    date,
    startTime: startTime ?? toTimeField(booking.startsAt),
    duration: duration ?? booking.duration,
  };
  const { data, error } = slotRequestSchema.safeParse(asked);
  if (data) return withPackage(data, termsOf(booking).tariff);
  throw new Refusal("invalid_input", fieldReasonsOf(error).duration ?? phrase("invalid_input")).marking("duration");
}

function placesOf(booking: BookingRow, change: SeriesChange): Pick<BookingRow, "pickupLocation" | "dropoffLocation"> {
  const { pickupLocation = booking.pickupLocation, dropoffLocation = booking.dropoffLocation } = change;
  if (!dropoffLocation && booking.dropoffLocation && (booking.tripType ?? "one_way") === "one_way")
    throw invalidField("dropoffLocation", "field.required");
  return { pickupLocation, dropoffLocation };
}

async function changeDay(work: SeriesWork, wanted: Wanted, booking: BookingRow, before: Day): Promise<PlannedDay> {
  const time = timeOf(booking, wanted, toDateField(booking.startsAt));
  const day = { ...before, ...slotOf(time) };
  const job = { ...slotOf(time), duration: time.duration, ...placesOf(booking, wanted) };
  const changes = { ...job, ...priceDay({ ...booking, ...job }, { ...wanted, date: day.date }) };
  const differs = (from: object): boolean =>
    Object.entries(from).some(([name, value]) => booking[name as keyof BookingRow] !== value);
  const driverId = wanted.driverId ?? booking.driverId;
  // Today's trip keeps its start if the new one has passed.
  if (day.startsAt <= work.at || !differs({ ...changes, driverId })) return planned(before, "unchanged", booking);

  const driver = await lockDriver(work.tx, driverId);
  return driveDay(work, wanted.crew, { day, driver, outcome: "changed" }, async (next) => {
    const anyDriver = fitsBooking(next, booking) ? booking.anyDriver : 0;
    const handOver = next.id !== booking.driverId && { ...jobFor(booking, next), anyDriver };
    const moved = await applyTransition(await dayWork(work, booking), "move", {
      changes: { ...changes, ...(differs(job) && { jobNews: booking.jobNews ?? "moved" }), ...handOver },
      detail: phrase("history.series_changed", {
        bookedSlot: pick(booking, ["startsAt", "endsAt"]),
        driver: booking.driverName,
        totalPaise: booking.totalPaise,
      }),
    });
    return moved.booking;
  });
}

/** A new day is like its model, without what was added to that one's bill. */
function draftLike(
  { at }: SeriesWork,
  model: BookingRow,
  change: SeriesChange,
  { duration }: SlotRequest,
): BookingDraft {
  return {
    ...pick(model, [
      "id",
      "accountId",
      "driverId",
      "sharePercent",
      "anyDriver",
      "askedCity",
      "tripType",
      "gearbox",
      "vehicleType",
    ]),
    ...pick(model, ["bookingType", "startsAt", "endsAt", "hourlyRatePaise", "dailyRatePaise", "totalPaise"]),
    ...pick(model, ["companyId", "companyReference", "seriesId", "language"]),
    ...{ ...contactOf(model), ...billingOf(model), ...placesOf(model, change), duration },
    ...{
      termsJson: JSON.stringify({ ...termsOf(model), charges: undefined }),
      requestDigest: "",
      createdAt: at,
      updatedAt: at,
    },
  };
}

/** By date, the latest booking that a change or an end took out of the series. */
function droppedDays({ bookings }: SeriesWork): Map<string, BookingRow> {
  const dropped = bookings.filter(({ seriesDay, status }) => seriesDay === null && status === "cancelled");
  return new Map(dropped.sort((one, other) => one.seq - other.seq).map((day) => [toDateField(day.startsAt), day]));
}

/** Days that were skipped stay skipped. Straight after an end, the days that it dropped come back as they were. */
async function addDays(work: SeriesWork, wanted: Wanted): Promise<PlannedDay[]> {
  const { tx, actor, series, bookings, model } = work;
  const known = new Set([...skippedDatesOf(series), ...bookings.map(({ seriesDay }) => seriesDay)]);
  const begun = toDateField(bookings[0].startsAt);
  const dropped = droppedDays(work);
  const hasEnded = latestNewsOf(series)?.kind === "ended";
  const days: PlannedDay[] = [];
  let like = model;
  for (const { date } of daysOfRule(work, actor, timeOf(model, wanted, wanted.from), wanted.weekdays, wanted.until)) {
    if (known.has(date) || (date < begun && weekdaysOf(series).includes(weekdayOf(indiaInstant(date))))) continue;
    const earlier = dropped.get(date);
    const restored = hasEnded && date > series.until ? earlier : undefined;
    like = restored ?? like;
    const time = timeOf(like, wanted, date);
    const day = { date, ...slotOf(time) };
    if (day.startsAt <= work.at) continue;
    if (wanted.skipDates.includes(date)) {
      days.push(planned(day, "skipped"));
      continue;
    }
    const driver = restored && !wanted.driverId ? await lockDriver(tx, restored.driverId) : wanted.driver;
    const draft = draftLike(work, like, wanted, time);
    const added = await driveDay(work, wanted.crew, { day, driver, outcome: "booked" }, (each) =>
      bookDay(work, actor, draft, day, each, wanted),
    );
    // Otherwise their page would still tell them not to go on that day.
    if (earlier && earlier.driverId === added.driver?.id) await updateBooking(tx, earlier.id, { jobNews: null });
    days.push(added);
  }
  return days;
}

async function lookUp(work: SeriesWork, change: SeriesChange): Promise<Wanted> {
  const { tx, actor, series, model, city, company } = work;
  if (series.kind !== "weekly") throw refusal("not_allowed_now.change_event");
  if (isErased(model)) throw refusal("not_allowed_now.account_closed");
  if (change.monthlyPaise && !company) throw invalidField("monthlyPaise", "field.monthly_needs_account");
  const customer = await findCustomer(tx, model.contactPhone);
  refuseBlockedNumber(actor, customer);
  const driver = await requireDriver(tx, change.driverId ?? series.driverId, { evenRetired: true });
  if (change.driverId) refuseIfBarred(actor, customer, driver);
  if (change.driverId && driver.city.toLowerCase() !== city.toLowerCase())
    throw invalidField("driverId", "field.substitute", { name: driver.name });

  const wish = { ...(await wishOf(tx, { ...model, city }, customer, undefined)), preferredIds: [driver.id] };
  const weekdays = change.weekdays.length > 0 ? change.weekdays : weekdaysOf(series);
  return {
    ...change,
    weekdays,
    until: change.until ?? series.until,
    driver,
    crew: { ...change, wish, anyDriver: model.anyDriver === 1 },
  };
}

/** Changes all that it can, and says what it could not. */
async function carryOut(work: SeriesWork, change: SeriesChange): Promise<{ wanted: Wanted; plan: SeriesPlan }> {
  const wanted = await lookUp(work, change);
  const { weekdays, until, skipDates } = wanted;
  const open = openDaysFrom(work, change.from);
  const refundingPaise = await sumRefunding(work, open);
  const days: PlannedDay[] = [];
  for (const booking of open) {
    const day = { ...pick(booking, ["startsAt", "endsAt"]), date: booking.seriesDay ?? toDateField(booking.startsAt) };
    const leavesRule =
      (change.until && day.date > until) ||
      (change.weekdays.length > 0 && !weekdays.includes(weekdayOf(indiaInstant(day.date))));
    if (skipDates.includes(day.date)) days.push(planned(day, "unchanged", booking));
    else if (!leavesRule) days.push(await changeDay(work, wanted, booking, day));
    else {
      await dropDay(work, booking);
      days.push(planned(day, "dropped"));
    }
  }
  if (change.weekdays.length > 0 || change.until) days.push(...(await addDays(work, wanted)));
  const plan = {
    driver: wanted.driver,
    days: days.sort((first, second) => first.date.localeCompare(second.date)),
    totalPaise: totalOfDays(days),
    quotedTotalPaise: null,
    // A change that costs no more needs no more credit.
    overLimitPaise:
      totalOfDays(days) > open.reduce((sum, day) => sum + day.totalPaise, 0) ? await overLimit(work, work.company) : 0,
    refundPaise: (await sumRefunding(work, open)) - refundingPaise,
  };
  return { wanted, plan };
}

export function previewSeriesChange(
  deps: Deps,
  staff: Staff,
  seriesId: number,
  change: SeriesChange,
): Promise<SeriesPlan> {
  return withSeries(deps, staff, { seriesId }, (work) =>
    rehearse(work.tx, async () => (await carryOut(work, change)).plan),
  );
}

export function changeSeries(deps: Deps, staff: Staff, seriesId: number, change: SeriesChange): Promise<void> {
  return withSeries(deps, staff, { seriesId }, async (work) => {
    const { tx, series, bookings, model } = work;
    const { wanted, plan } = await carryOut(work, change);
    // A change that is sent twice finds nothing left to do.
    if (plan.days.every(({ outcome }) => outcome === "unchanged")) return;
    refuseIfStale(change.openedVersion, revisionOf(series));
    refuseClashes(plan.days, wanted.crew);
    refuseOverLimit(staff, plan.overLimitPaise, change.overLimitPaise);
    refuseUnseenRefund(plan.refundPaise, change.refundPaise);

    const booked = new Set(bookings.map(({ seriesDay }) => seriesDay));
    const leftOut = plan.days.filter(({ driver, date }) => !driver && !booked.has(date)).map(({ date }) => date);
    const saved = await updateSeries(tx, series.id, {
      weekdaysJson: JSON.stringify(wanted.weekdays),
      until: wanted.until,
      skippedJson: JSON.stringify([...skippedDatesOf(series), ...leftOut]),
      driverId: wanted.driver.id,
      revision: series.revision + 1,
    });
    if (change.monthlyPaise !== (termsOf(model).monthlyPaise ?? null))
      await logPrice(await dayWork(work, model), change);
    await tellOfSeries(work, staff, "changed", saved, bookings);
  });
}
