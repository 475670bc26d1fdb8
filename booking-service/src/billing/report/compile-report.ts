import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Report, ReportFilters, ReportRow } from "@drivesaathi/shared/api/schemas/report";
import { daysOf } from "@drivesaathi/shared/domain/hire";
import { formatMonth, indiaDate, monthOf, startOfNextDay, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { addMonths } from "date-fns";
import type { Deps } from "../../platform/deps.ts";
import { invalidField } from "../../platform/refusal.ts";
import type { Columns } from "../../platform/write-csv.ts";
import { FigureCounter } from "./count-figures.ts";
import { listReportedBookings, listReportedDrivers, type ReportedDriver } from "./report-store.ts";

const USUAL_MONTHS = 3;
const MOST_MONTHS = 12;

type Heading = Pick<ReportRow, "id" | "name" | "city">;

function headingOf(by: Report["by"], { id, name, city }: ReportedDriver): Heading {
  return by === "city" ? { id: city.toLowerCase(), name: city, city: null } : { id: String(id), name, city };
}

function monthHeading(month: string): Heading {
  return { id: month, name: formatMonth(monthOf(month).startsAt), city: null };
}

const shifted = (month: string, by: number): string =>
  toMonthField(addMonths(indiaDate(monthOf(month).startsAt), by).getTime());

function monthsBetween(from: string, to: string): string[] {
  if (to < from) throw invalidField("from", "field.months_order");
  if (from <= shifted(to, -MOST_MONTHS)) throw invalidField("from", "field.too_many_months", { most: MOST_MONTHS });
  return Array.from({ length: MOST_MONTHS }, (_, index) => shifted(from, index)).filter((month) => month <= to);
}

/** It reads one day at a time, so that on SQLite a long report keeps no booking waiting. */
export async function compileReport(
  { db, now, settings }: Deps,
  { by, city, to = toMonthField(now()), from = shifted(to, 1 - USUAL_MONTHS) }: ReportFilters,
): Promise<Omit<Report, "rows"> & { rows: ReportRow[] }> {
  const months = monthsBetween(from, to);
  const everyone = await listReportedDrivers(db);
  const drivers = everyone.filter((driver) => !city || driver.city.toLowerCase() === city.toLowerCase());
  const total = new FigureCounter(settings.DAILY_DUTY_HOURS);
  const groups = new Map<string, { heading: Heading; counter: FigureCounter }>();
  function counterOf(heading: Heading): FigureCounter {
    const group = groups.get(heading.id) ?? { heading, counter: new FigureCounter(settings.DAILY_DUTY_HOURS) };
    groups.set(heading.id, group);
    return group.counter;
  }

  for (const month of months) {
    const whole = monthOf(month);
    const soFar = { ...whole, endsAt: Math.min(whole.endsAt, startOfNextDay(now())) };
    const ofMonth = by === "month" ? counterOf(monthHeading(month)) : undefined;
    const counters = new Map<number, FigureCounter[]>();
    for (const driver of drivers) {
      const own = [total, ofMonth ?? counterOf(headingOf(by, driver))];
      counters.set(driver.id, own);
      for (const counter of own) counter.addDriver(driver, soFar);
    }
    for (const day of daysOf(whole)) {
      for (const booking of await listReportedBookings(db, day))
        for (const counter of counters.get(booking.driverId) ?? []) counter.addBooking(booking);
      await letOthersRun();
    }
  }

  const rows = [...groups.values()]
    .filter(({ counter }) => by === "month" || !counter.isEmpty)
    .map(({ heading, counter }) => ({ ...heading, ...counter.figures }));
  if (by !== "month") rows.sort((first, second) => second.takingsPaise - first.takingsPaise);
  const cities = [...new Map(everyone.map((driver) => [driver.city.toLowerCase(), driver.city])).values()].sort();
  return { from, to, by, cities, total: total.figures, rows };
}

const ROW_HEADINGS: Record<Report["by"], Columns<ReportRow>> = {
  month: { month: ({ id }) => id },
  city: { city: ({ name }) => name },
  driver: { driver_id: ({ id }) => id, driver: ({ name }) => name, city: ({ city }) => city },
};

export function reportColumns(by: Report["by"]): Columns<ReportRow> {
  return {
    ...ROW_HEADINGS[by],
    trips: ({ trips }) => trips,
    hours: ({ hours }) => hours,
    use_percent: ({ usePercent }) => usePercent,
    takings: ({ takingsPaise }) => takingsPaise / PAISE_PER_RUPEE,
    cancellations: ({ cancellations }) => cancellations,
    no_shows: ({ noShows }) => noShows,
    customers: ({ customers }) => customers,
    repeat_customers: ({ repeatCustomers }) => repeatCustomers,
  };
}
