import { randomUUID } from "node:crypto";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { SlotRequest } from "@drivesaathi/shared/api/schemas/hire";
import { priceTrip, type Terms } from "@drivesaathi/shared/domain/bill";
import { type Hire, type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { MINUTE_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { MAX_DAYS_AHEAD } from "@drivesaathi/shared/domain/limits";
import type { Rates } from "@drivesaathi/shared/domain/price";
import { datesOf, shareOfMonth } from "@drivesaathi/shared/domain/series";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logMoney } from "../../billing/ledger/log-money.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import type { Work } from "../../firm/work.ts";
import { bookingHorizon } from "../../fleet/time/bookable-slot.ts";
import { type Actor, isStaff } from "../../platform/actor.ts";
import { invalidField } from "../../platform/refusal.ts";
import { applyFirstTransition, type BookingDraft } from "../apply-transition.ts";
import type { Day } from "./crew.ts";

/** The days of a rule that can still be booked. */
export function daysOfRule(
  { at, firm }: Work,
  actor: Actor,
  { date: from, ...time }: SlotRequest,
  weekdays: number[],
  until: string,
): Day[] {
  if (until >= toDateField(bookingHorizon(at)))
    throw invalidField("until", "field.too_far_ahead", { days: MAX_DAYS_AHEAD });
  if (until < from) throw invalidField("until", "field.period");
  const soonest = at + (isStaff(actor) ? 0 : firm.minNoticeMinutes * MINUTE_MS);
  return datesOf(weekdays, from < toDateField(at) ? toDateField(at) : from, until)
    .map((date) => ({ date, ...slotOf({ ...time, date }) }))
    .filter(({ startsAt }) => startsAt >= soonest);
}

/** A day's terms and total. `monthlyPaise` is null to take a monthly price off, and undefined to keep the one that it has. */
export function priceDay(
  booking: Rates & Hire & Slot & { termsJson?: string },
  { date, weekdays, monthlyPaise }: { date: string; weekdays: number[]; monthlyPaise?: number | null },
): Pick<BookingRow, "termsJson" | "totalPaise"> {
  const before = termsOf({ termsJson: booking.termsJson ?? "{}" });
  const monthly = monthlyPaise === undefined ? before.monthlyPaise : monthlyPaise;
  const byTrip: Partial<Terms> = before.monthlyPaise ? { monthlyPaise: undefined, agreedPaise: undefined } : {};
  const terms = {
    ...before,
    ...(monthly ? { monthlyPaise: monthly, agreedPaise: shareOfMonth(monthly, weekdays, date) } : byTrip),
  };
  return { termsJson: JSON.stringify(terms), totalPaise: priceTrip(booking, terms, booking, booking).totalPaise };
}

/** Books a day like `model`. A substitute drives at the price of the series, whatever their own rates. */
export async function bookDay(
  work: Work,
  actor: Actor,
  model: BookingDraft,
  { date, startsAt, endsAt }: Day,
  driver: DriverRecord,
  rule: { weekdays: number[]; monthlyPaise?: number | null },
): Promise<BookingRow> {
  const day = {
    ...model,
    id: randomUUID(),
    seriesDay: date,
    startsAt,
    endsAt,
    driverId: driver.id,
    sharePercent: driver.sharePercent,
  };
  const draft = { ...day, ...priceDay(day, { ...rule, date }) };
  return (await applyFirstTransition({ ...work, actor, driver, quiet: true }, "book", draft, {})).booking;
}

/** The owners' log gets one line for the price of a series, and not one for each day. */
export async function logPrice(
  work: BookingWork,
  { monthlyPaise, agreedPaise }: { monthlyPaise?: number | null; agreedPaise?: number },
): Promise<void> {
  const summary = phrase("log.series_priced");
  if (monthlyPaise) await logMoney(work, summary, phrase("log.monthly", { monthlyPaise }));
  else if (agreedPaise !== undefined) await logMoney(work, summary, phrase("log.each_trip", { agreedPaise }));
  else if (monthlyPaise === null) await logMoney(work, summary, phrase("log.not_monthly"));
}
