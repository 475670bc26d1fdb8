import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { tidyNumber } from "@drivesaathi/shared/text/tidy-text";
import { addDays, eachMonthOfInterval, format, getYear, isValid, lightFormat, parse, parseISO } from "date-fns";
import type { Reading } from "./layout.ts";

const MONTHS = eachMonthOfInterval({ start: parseISO("2000-01"), end: parseISO("2000-12") }).map((month) =>
  format(month, "MMMM").toLowerCase(),
);
// A cell's date has no zone, so it is read and written in the machine's.
const EXCEL_DAY_ZERO = parseISO("1899-12-30");
/** No licence runs to the 2060s yet, so a short year from here on may be of the last century. */
const DOUBTFUL_SHORT_YEAR = 60;
const ISO_DATE = "yyyy-MM-dd";
const TIME_OF_DAY = /[T\s,]+\d{1,2}:\d{2}.*$/;

/** From 1, for three or more of the first letters of a month's name; 0 for any other word. */
function named(word: string): number {
  return word.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(word.toLowerCase())) + 1;
}

/** India writes the day first. A date that only makes sense month first is refused, which stops the whole file. */
export function readDate(typed: string): Reading<string> {
  const text = tidyNumber(typed).replace(TIME_OF_DAY, "");
  if (/^[3-7]\d{4}([.,]0+)?$/.test(text))
    return { value: lightFormat(addDays(EXCEL_DAY_ZERO, Number.parseInt(text, 10)), ISO_DATE) };
  const parts =
    /^(20\d\d)(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text
      .replace(/(?<=\d)(st|nd|rd|th)\b/gi, "")
      .split(/[\s,./-]+/)
      .filter(Boolean);
  const [first = "", second = "", third = ""] = parts;
  const [year, month, day] = /^\d{4}$/.test(first)
    ? [first, second, third]
    : named(first)
      ? [third, first, second]
      : [third, second, first];

  if (Number(month) > 12 && Number(day) <= 12) {
    return {
      reason: phrase("import.month_first", { typed }),
    };
  }
  const fullYear = year.length === 2 ? `20${year}` : year;
  const date = parse(`${fullYear} ${named(month) || Number(month)} ${day}`, "u M d", EXCEL_DAY_ZERO);
  const isReal = parts.length === 3 && /^\d{4}$/.test(fullYear) && isValid(date);
  if (!isReal) return { reason: phrase("import.not_a_date", { typed }) };
  if (year.length === 2 && Number(year) >= DOUBTFUL_SHORT_YEAR)
    return { reason: phrase("import.short_year", { typed, year }) };
  if (getYear(date) < 2000) return { reason: phrase("import.old_year", { year }) };
  return { value: lightFormat(date, ISO_DATE) };
}

const MINUTES_A_DAY = 24 * 60;
const CLOCK = /^(\d{1,2})(?:[:. ]?([0-5]\d)(?::\d\d(?:\.\d+)?)?|\.(3))?$/;
const FILLERS = /\+05:?30$|o'? ?clock|\b(?:at|in the|ist|baje)\b|(?:hrs?|hours)\b\.?|बजे/g;
const HALF_OF_DAY =
  /(?<am>a\.? ?m\b\.?|early morning|morning|subah|सुबह)|(?<pm>p\.? ?m\b\.?|afternoon|evening|noon|dopahar|shaa?m|दोपहर|शाम)|(?<night>night|raat|रात)/;
/** Without "am" or a nought in front, an hour below this is as likely to mean the afternoon. */
const FIRST_PLAIN_HOUR = 7;

function clockOf(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** Gives HH:mm. A spreadsheet keeps a time as a fraction of the day, and makes 10.3 of a typed 10.30. */
export function readTime(typed: string): Reading<string> {
  const text = tidyNumber(typed)
    .toLowerCase()
    .replace(/^1899-12-3[01][t ]/, "")
    .replace(FILLERS, "")
    .trim();
  if (/^0[.,](\d{3,}|25|5|75)$/.test(text))
    return { value: clockOf(Math.round(Number(text.replace(",", ".")) * MINUTES_A_DAY) % MINUTES_A_DAY) };

  const { am, pm, night } = HALF_OF_DAY.exec(text)?.groups ?? {};
  const [, hours, minutes, half] = CLOCK.exec(text === "noon" ? "12" : text.replace(HALF_OF_DAY, "").trim()) ?? [];
  const hour = Number(hours);
  // "12 at night" and "2 at night" leave the date in doubt.
  if (!hours || hour > (am ? 12 : 23) || (night && (hour < FIRST_PLAIN_HOUR || hour === 12)))
    return { reason: phrase("import.not_a_time", { typed }) };
  const isInDoubt = (minutes ?? half) ? hour > 0 && hour < FIRST_PLAIN_HOUR && hours.length === 1 : hour <= 12;
  if (isInDoubt && !(am || pm || night)) return { reason: phrase("import.am_or_pm", { typed }) };
  const onTheClock = am ? hour % 12 : pm || night ? (hour % 12) + 12 : hour;
  return { value: clockOf(onTheClock * 60 + (half ? 30 : Number(minutes ?? 0))) };
}

const WEEKDAY = /\b(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(?:day)?\b\.?,?|[()]/gi;
const DATE_THEN_TIME = /^(\d{8}|[^\s,./-]+[\s,./-]+[^\s,./-]+[\s,./-]+\d+)(?:T|[\s,@-]+)(.+)$/;

/** A date that may have a time after it. Spreadsheets add 00:00 to a date that has none, so that counts as none. */
export function readDateAndTime(typed: string): Reading<{ date: string; time?: string }> {
  const text = tidyNumber(typed).replace(WEEKDAY, "").replace(/\s+/g, " ").trim();
  const serial = /^(\d{5})([.,]\d+)$/.exec(text);
  const [day = text, clock = ""] = serial
    ? [serial[1], `0${serial[2]}00`]
    : (DATE_THEN_TIME.exec(text)?.slice(1) ?? []);
  const date = readDate(day);
  if ("reason" in date) return date;
  if (/^[0:.,]*$/.test(clock)) return { value: { date: date.value } };
  const time = readTime(clock);
  return "reason" in time ? time : { value: { date: date.value, time: time.value } };
}
