import { eachDayOfInterval, endOfMonth, startOfMonth } from "date-fns";
import { type Phrase, phrase } from "../i18n/phrase.ts";
import { indiaDate, indiaInstant, toDateField, weekdayOf } from "./india-time.ts";

/** The dates from one to another, both included, that fall on these weekdays. */
export function datesOf(weekdays: number[], from: string, until: string): string[] {
  if (until < from) return [];
  return eachDayOfInterval({ start: indiaDate(indiaInstant(from)), end: indiaDate(indiaInstant(until)) })
    .map((day) => day.getTime())
    .filter((day) => weekdays.includes(weekdayOf(day)))
    .map(toDateField);
}

/**
 * One day's part of a monthly price, which is for all of a calendar month's days on these weekdays. So a day that is not
 * served takes its part off, and a whole month comes to the price exactly.
 */
export function shareOfMonth(monthlyPaise: number, weekdays: number[], date: string): number {
  const day = indiaDate(indiaInstant(date));
  const dates = datesOf(weekdays, toDateField(startOfMonth(day).getTime()), toDateField(endOfMonth(day).getTime()));
  const upTo = (count: number): number => Math.round((monthlyPaise * count) / dates.length);
  const before = dates.filter((each) => each < date).length;
  return upTo(before + 1) - upTo(before);
}

const dayPhrase = (weekday: number): Phrase => phrase("series.weekday", { weekday });

/** "Monday to Friday", or "Monday, Wednesday". The week begins on Monday. */
export function weekdaysPhrase(weekdays: number[]): Phrase {
  const days = weekdays.map((day) => day || 7).sort();
  const [first = 1, last = 1] = [days[0], days.at(-1)];
  if (days.length === 7) return phrase("series.every_day");
  return days.length > 2 && last - first === days.length - 1
    ? phrase("series.day_range", { first: dayPhrase(first), last: dayPhrase(last) })
    : phrase("series.day_list", { days: days.map(dayPhrase) });
}

/** A series in a few words. */
export function rulePhrase(rule: {
  kind: "weekly" | "event";
  weekdays: number[];
  until: string;
  trips: number;
}): Phrase {
  return rule.kind === "event"
    ? phrase("series.event", { count: rule.trips })
    : phrase("series.weekly", { days: weekdaysPhrase(rule.weekdays), untilOn: indiaInstant(rule.until) });
}
