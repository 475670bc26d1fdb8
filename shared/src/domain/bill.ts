import { clockPhrase } from "../i18n/dates.ts";
import { type Phrase, phrase } from "../i18n/phrase.ts";
import { HIRE_TERMS, type Hire, minutesPhrase, type Slot } from "./hire.ts";
import { MINUTE_MS } from "./india-time.ts";
import type { NightBand } from "./night.ts";
import { NIGHT, nightCharges } from "./night.ts";
import type { Rates } from "./price.ts";
import { ratePaise } from "./price.ts";

const OVERTIME_STEP_MINUTES = 30;

/** The firm's charges beyond the driver's rates. A booking keeps the ones that it was made under. */
export interface Terms {
  dailyDutyHours: number;
  overtimeGraceMinutes: number;
  /** Of the hourly rate. */
  overtimePercent: number;
  nightChargePaise: number;
  dailyAllowancePaise: number;
  /** In a city that has one. */
  tariff?: { packageHours: number; packagePaise: number; returnFarePaise: number; nightBands: NightBand[] };
  /** Set by staff on one booking, in place of all that it would be quoted. */
  agreedPaise?: number;
  /** On a day of a series whose `agreedPaise` is its share of this. */
  monthlyPaise?: number;
  /** A company's, off the hire, overtime and night charges. An agreed price takes its place. */
  discountPercent?: number;
  /** Added by staff to one booking. */
  charges?: { key: string; label: string; paise: number }[];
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
  /** The hire, overtime, night charges and added lines, of which the driver has a share. */
  farePaise: number;
  /** Food, stay and the fare home, which are all the driver's. */
  allowancePaise: number;
  /** Tolls and parking, which carry no tax of ours. */
  expensesPaise: number;
  totalPaise: number;
}

export const AS_BOOKED: TripRecord = {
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

function nightBandsOf({ tariff, nightChargePaise }: Terms): NightBand[] {
  return tariff?.nightBands ?? (nightChargePaise > 0 ? [{ ...NIGHT, paise: nightChargePaise }] : []);
}

function times(
  code: "hourly" | "daily" | "extra_hours" | "overtime" | "night" | "allowance",
  count: number,
  eachPaise: number,
): BillLine {
  return { phrase: phrase(`bill.${code}`, { count, eachPaise }), paise: count * eachPaise };
}

/** A daily hire always spans the nights, so only driving at its start or its recorded end counts. */
function nightLines(terms: Terms, { bookingType }: Hire, slot: Slot, isRecorded: boolean): BillLine[] {
  const moments = [slot.startsAt, ...(isRecorded ? [slot.endsAt - 1] : [])];
  const atWork = bookingType === "hourly" ? [slot] : moments.map((at) => ({ startsAt: at, endsAt: at + 1 }));
  const charges = nightCharges(nightBandsOf(terms), slot, atWork);
  return [...new Set(charges)].map((paise) => times("night", charges.filter((each) => each === paise).length, paise));
}

function hireLines(rates: Rates, { tariff }: Terms, { bookingType, duration }: Hire): BillLine[] {
  if (!tariff?.packageHours) return [times(bookingType, duration, ratePaise(rates, bookingType))];
  return [
    { phrase: phrase("bill.package", { count: tariff.packageHours }), paise: tariff.packagePaise },
    times("extra_hours", Math.max(0, duration - tariff.packageHours), rates.hourlyRatePaise),
  ];
}

function overtimeStepPaise(rates: Rates, terms: Terms): number {
  return Math.round((rates.hourlyRatePaise * terms.overtimePercent * OVERTIME_STEP_MINUTES) / (100 * 60));
}

function discountLine({ discountPercent: percent = 0 }: Terms, fare: BillLine[]): BillLine {
  return { phrase: phrase("bill.company_discount", { percent }), paise: -Math.round((sumOf(fare) * percent) / 100) };
}

/** The quote or, given what happened, the bill. Every amount includes tax. */
export function priceTrip(rates: Rates, terms: Terms, hire: Hire, booked: Slot | undefined, record = AS_BOOKED): Price {
  const { agreedPaise, monthlyPaise, charges = [] } = terms;
  const driven = chargeableTime(record, booked);
  const over = minutesOver(terms, hire, driven, record.dutyHours);
  const steps = over > terms.overtimeGraceMinutes ? Math.ceil(over / OVERTIME_STEP_MINUTES) : 0;
  const slot = driven ?? booked;

  const overtime = times("overtime", steps, overtimeStepPaise(rates, terms));
  const allowances = [
    times("allowance", hire.bookingType === "daily" ? hire.duration : 0, terms.dailyAllowancePaise),
    { phrase: phrase("bill.return_fare"), paise: terms.tariff?.returnFarePaise ?? 0 },
  ];
  const fare = [
    ...hireLines(rates, terms, hire),
    overtime,
    ...(slot ? nightLines(terms, hire, slot, driven !== null) : []),
  ];
  const agreed = monthlyPaise ? phrase("bill.monthly", { monthlyPaise }) : phrase("bill.agreed");
  const service =
    agreedPaise === undefined
      ? [...fare, discountLine(terms, fare), ...allowances]
      : [{ phrase: agreed, paise: agreedPaise }, overtime];
  const added = charges.map(({ label, paise }) => ({ phrase: phrase("bill.added", { label }), paise }));
  const expenses = [
    { phrase: phrase("bill.tolls"), paise: record.tollsPaise },
    { phrase: phrase("bill.parking"), paise: record.parkingPaise },
  ];

  const lines = [...service, ...added, ...expenses].filter(({ paise }) => paise !== 0);
  const allowancePaise = Math.min(sumOf(allowances), agreedPaise ?? Infinity);
  return {
    lines,
    farePaise: sumOf(service) + sumOf(added) - allowancePaise,
    allowancePaise,
    expensesPaise: sumOf(expenses),
    totalPaise: sumOf(lines),
  };
}

/** The quote that an agreed price takes the place of. */
export function priceByRates(rates: Rates, terms: Terms, hire: Hire, booked: Slot): number {
  return priceTrip(rates, { ...terms, agreedPaise: undefined, charges: [] }, hire, booked).totalPaise;
}

function sumOf(lines: BillLine[]): number {
  return lines.reduce((sum, { paise }) => sum + paise, 0);
}

function overtimeSentence(terms: Terms, rates: Rates | undefined): Phrase | false {
  const { overtimePercent: percent, overtimeGraceMinutes: minutes } = terms;
  if (percent === 0 || rates?.hourlyRatePaise === 0) return false;
  const cost = rates
    ? phrase("bill.terms.overtime_amount", { stepPaise: overtimeStepPaise(rates, terms) })
    : phrase("bill.terms.overtime_share", { percent });
  return minutes > 0
    ? phrase("bill.terms.overtime_after", { cost, grace: minutesPhrase(minutes) })
    : phrase("bill.terms.overtime", { cost });
}

/** What a bill can add, in sentences. Without a driver's rates, overtime is given as a share of them. */
export function extrasOf(terms: Terms, rates?: Rates): Phrase[] {
  const { dailyAllowancePaise } = terms;
  const bands = nightBandsOf(terms);
  return [
    overtimeSentence(terms, rates),
    ...bands.map(({ from, to, paise }) =>
      phrase("bill.terms.night", { from: clockPhrase(from), to: clockPhrase(to), nightPaise: paise }),
    ),
    bands.length > 1 && phrase("bill.terms.dearest_band"),
    dailyAllowancePaise > 0 && phrase("bill.terms.allowance", { dailyAllowancePaise }),
    phrase("bill.terms.expenses"),
  ].filter((sentence) => sentence !== false);
}
