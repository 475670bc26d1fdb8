import type { Slot } from "../domain/hire.ts";
import { calendarOf, DAY_MS, type Instant, startOfDay } from "../domain/india-time.ts";
import { type Phrase, phrase } from "./phrase.ts";

// The names and their order come from the catalogue and not from Intl, whose words differ between the server and a browser.

type Calendar = NonNullable<ReturnType<typeof calendarOf>>;

function datesAs(write: (calendar: Calendar) => Phrase): (instant: Instant) => Phrase {
  return (instant) => {
    const calendar = calendarOf(instant);
    return calendar ? write(calendar) : phrase("date.unknown");
  };
}

const twoDigits = (number: number): string => String(number).padStart(2, "0");
const monthName = (month: number): Phrase => phrase("date.month", { month });
const shortWeekdayName = (weekday: number): Phrase => phrase("date.short_weekday", { weekday });
const shortMonthName = (month: number): Phrase => phrase("date.short_month", { month });

/** India's languages name the part of the day, where English has AM and PM. */
function partOfDay(hour: number): string {
  if (hour < 4) return "small_hours";
  if (hour < 12) return "morning";
  if (hour < 16) return "afternoon";
  if (hour < 18) return "late_afternoon";
  return hour < 20 ? "evening" : "night";
}

/** March 5, 2025 */
export const datePhrase = datesAs(({ year, month, day }) =>
  phrase("date.long", { year, month: monthName(month), day }),
);

/** 3:30 PM */
export const timePhrase = datesAs(({ hour, minute }) =>
  phrase("date.time", { clock: `${hour % 12 || 12}:${twoDigits(minute)}`, part: partOfDay(hour) }),
);

/** 10 PM, or 10:30 PM, from HH:mm. */
export function clockPhrase(time: string): Phrase {
  const hour = Number(time.slice(0, 2));
  return phrase("date.time", { clock: `${hour % 12 || 12}${time.slice(2).replace(":00", "")}`, part: partOfDay(hour) });
}

/** Wed, Mar 5 */
export const dayPhrase = datesAs(({ weekday, month, day }) =>
  phrase("date.day", { weekday: shortWeekdayName(weekday), month: shortMonthName(month), day }),
);

/** Mar 05, 2025 15:30 */
export const stampPhrase = datesAs(({ year, month, day, hour, minute }) =>
  phrase("date.stamp", {
    year,
    month: shortMonthName(month),
    day: twoDigits(day),
    clock: `${twoDigits(hour)}:${twoDigits(minute)}`,
  }),
);

/** March 2025 */
export const monthPhrase = datesAs(({ year, month }) =>
  phrase("date.month_and_year", { year, month: monthName(month) }),
);

/** Wed, Mar 5, 3:30 PM */
export function dayAndTimePhrase(instant: Instant): Phrase {
  return phrase("date.day_and_time", { day: dayPhrase(instant), time: timePhrase(instant) });
}

/** Wed, Mar 5, 3:30 PM to 6:30 PM */
export function slotPhrase({ startsAt, endsAt }: Slot): Phrase {
  if (startOfDay(startsAt) === startsAt && startOfDay(endsAt) === endsAt) {
    const first = dayPhrase(startsAt);
    return endsAt - startsAt === DAY_MS
      ? phrase("date.all_day", { day: first })
      : phrase("date.whole_days", { first, last: dayPhrase(endsAt - 1) });
  }
  const endsSameDay = startOfDay(startsAt) === startOfDay(endsAt);
  const end = (endsSameDay ? timePhrase : dayAndTimePhrase)(endsAt);
  return phrase("date.from_to", { start: dayAndTimePhrase(startsAt), end });
}
