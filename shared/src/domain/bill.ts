import { type Phrase, phrase } from "../i18n/phrase.ts";
import { daysOf, describeMinutes, HIRE_TERMS, type Hire, overlap, type Slot } from "./hire.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./india-time.ts";
import { formatRupees } from "./money.ts";
import type { Rates } from "./price.ts";
import { ratePaise } from "./price.ts";

const OVERTIME_STEP_MINUTES = 30;
export const NIGHT = { label: "10 PM and 6 AM", startsAtHour: 22, hours: 8 };

/** The firm's charges beyond the driver's rates. A booking keeps the ones that it was made under. */
export interface Terms {
  dailyDutyHours: number;
  overtimeGraceMinutes: number;
  /** Of the hourly rate. */
  overtimePercent: number;
  nightChargePaise: number;
  dailyAllowancePaise: number;
}

/** What happened on the road. */
export interface TripRecord {
  /** Null unless both ends were recorded. */
  driven: Slot | null;
  /** Whether time before the booked start is charged, as when the customer asked for it. */
  earlyStartCharged: boolean;
  /** For a daily hire, as the driver reports it: all days together. */
  dutyHours: number | null;
  tollsPaise: number;
  parkingPaise: number;
}

export interface BillLine {
  phrase: Phrase;
  paise: number;
}

export interface Price {
  lines: BillLine[];
  /** The hire, overtime and night charges, of which the driver has a share. */
  farePaise: number;
  allowancePaise: number;
  /** Tolls and parking, which carry no tax of ours. */
  expensesPaise: number;
  totalPaise: number;
}

const AS_BOOKED: TripRecord = {
  driven: null,
  earlyStartCharged: false,
  dutyHours: null,
  tollsPaise: 0,
  parkingPaise: 0,
};

/** A driver who comes early is only being punctual. */
function chargeableTime({ driven, earlyStartCharged }: TripRecord, booked: Slot | undefined): Slot | null {
  if (!driven || !booked || earlyStartCharged) return driven;
  return { startsAt: Math.max(driven.startsAt, booked.startsAt), endsAt: Math.max(driven.endsAt, booked.startsAt) };
}

function minutesOver(
  terms: Terms,
  { bookingType, duration }: Hire,
  driven: Slot | null,
  dutyHours: number | null,
): number {
  const elapsed = driven ? (driven.endsAt - driven.startsAt) / MINUTE_MS : 0;
  const pastBooked = elapsed - (duration * HIRE_TERMS[bookingType].unitMs) / MINUTE_MS;
  // The clock cannot tell duty from rest, so hours that nobody has reported are not charged.
  if (bookingType === "hourly" || dutyHours === null) return pastBooked;
  return Math.max(pastBooked, Math.round(dutyHours * 60) - duration * terms.dailyDutyHours * 60);
}

/** A daily hire always spans the nights, so only driving at its start or its recorded end counts. */
function countNights({ bookingType }: Hire, slot: Slot, isRecorded: boolean): number {
  const moments = [slot.startsAt, ...(isRecorded ? [slot.endsAt - 1] : [])];
  const atWork = bookingType === "hourly" ? [slot] : moments.map((at) => ({ startsAt: at, endsAt: at + 1 }));
  return daysOf({ ...slot, startsAt: slot.startsAt - DAY_MS })
    .map((day) => day.startsAt + NIGHT.startsAtHour * HOUR_MS)
    .filter((dusk) => atWork.some((work) => overlap(work, { startsAt: dusk, endsAt: dusk + NIGHT.hours * HOUR_MS })))
    .length;
}

function overtimeStepPaise(rates: Rates, terms: Terms): number {
  return Math.round((rates.hourlyRatePaise * terms.overtimePercent * OVERTIME_STEP_MINUTES) / (100 * 60));
}

/** The quote or, given what happened, the bill. Every amount includes tax. */
export function priceTrip(rates: Rates, terms: Terms, hire: Hire, booked: Slot | undefined, record = AS_BOOKED): Price {
  const driven = chargeableTime(record, booked);
  const over = minutesOver(terms, hire, driven, record.dutyHours);
  const steps = over > terms.overtimeGraceMinutes ? Math.ceil(over / OVERTIME_STEP_MINUTES) : 0;
  const slot = driven ?? booked;
  const nights = slot ? countNights(hire, slot, driven !== null) : 0;
  const days = hire.bookingType === "daily" ? hire.duration : 0;

  const times = (
    code: "hourly" | "daily" | "overtime" | "night" | "allowance",
    count: number,
    eachPaise: number,
  ): BillLine => ({
    phrase: phrase(`bill.${code}`, { count, eachPaise }),
    paise: count * eachPaise,
  });

  const fare = [
    times(hire.bookingType, hire.duration, ratePaise(rates, hire.bookingType)),
    times("overtime", steps, overtimeStepPaise(rates, terms)),
    times("night", nights, terms.nightChargePaise),
  ];
  const allowance = times("allowance", days, terms.dailyAllowancePaise);
  const expenses = [
    { phrase: phrase("bill.tolls"), paise: record.tollsPaise },
    { phrase: phrase("bill.parking"), paise: record.parkingPaise },
  ];
  const lines = [...fare, allowance, ...expenses].filter(({ paise }) => paise > 0);
  return {
    lines,
    farePaise: sumOf(fare),
    allowancePaise: allowance.paise,
    expensesPaise: sumOf(expenses),
    totalPaise: sumOf(lines),
  };
}

function sumOf(lines: BillLine[]): number {
  return lines.reduce((sum, { paise }) => sum + paise, 0);
}

/** What a bill can add, in sentences. Without a driver's rates, overtime is given as a share of them. */
export function describeExtras(terms: Terms, rates?: Rates): string {
  const { overtimePercent, overtimeGraceMinutes, nightChargePaise, dailyAllowancePaise } = terms;
  const share = overtimePercent === 100 ? "the hourly rate" : `${overtimePercent}% of the hourly rate`;
  const overtime = rates
    ? `${formatRupees(overtimeStepPaise(rates, terms))} a half hour`
    : `charged by the half hour at ${share}`;
  return [
    overtimePercent > 0 &&
      `Overtime is ${overtime}${overtimeGraceMinutes > 0 ? `, if the trip runs more than ${describeMinutes(overtimeGraceMinutes)} over` : ""}.`,
    nightChargePaise > 0 && `Driving between ${NIGHT.label} adds ${formatRupees(nightChargePaise)} a night.`,
    dailyAllowancePaise > 0 &&
      `A daily hire adds ${formatRupees(dailyAllowancePaise)} a day for the driver's food and stay.`,
    "Tolls and parking that the driver pays are added at cost.",
  ]
    .filter(Boolean)
    .join(" ");
}
