import type { Figures, Report, ReportFilters, ReportRow } from "@drivesaathi/shared/api/schemas/report";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import {
  DAY_MS,
  formatMonth,
  indiaDate,
  monthOf,
  startOfNextDay,
  toMonthField,
} from "@drivesaathi/shared/domain/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { addMonths } from "date-fns";
import type { ReportSums } from "../../platform/database/report-tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField } from "../../platform/refusal.ts";
import type { Columns } from "../../platform/write-csv.ts";
import { MOST_MONTHS, monthNumber, recountReport } from "./recount.ts";
import { NOTHING } from "./recount-store.ts";
import { type Intake, listIntakes, listReportedDrivers, sumFigures } from "./report-store.ts";

const USUAL_MONTHS = 3;

const shifted = (month: string, by: number): string =>
  toMonthField(addMonths(indiaDate(monthOf(month).startsAt), by).getTime());

function monthsBetween(from: string, to: string): string[] {
  if (to < from) throw invalidField("from", "field.months_order");
  if (from <= shifted(to, -MOST_MONTHS)) throw invalidField("from", "field.too_many_months", { most: MOST_MONTHS });
  return Array.from({ length: monthNumber(to) - monthNumber(from) + 1 }, (_, index) => shifted(from, index));
}

/** Nothing records when a driver joined, so they count from the day of their first booking. */
function driverDays(intakes: Intake[], period: Slot, now: number): number {
  const endsAt = Math.min(period.endsAt, startOfNextDay(now));
  return intakes.reduce((days, { firstDay, retiredAt, drivers }) => {
    const from = Math.max(period.startsAt, firstDay ?? Infinity);
    const to = Math.min(endsAt, retiredAt === null ? Infinity : startOfNextDay(retiredAt));
    return days + (drivers * Math.max(0, to - from)) / DAY_MS;
  }, 0);
}

function toFigures({ days, ...sums }: ReportSums, fleetDays: number, dutyHours: number): Figures {
  const hours = sums.hours + days * dutyHours;
  return { ...sums, hours, usePercent: fleetDays > 0 ? Math.round((1000 * hours) / (fleetDays * dutyHours)) / 10 : 0 };
}

type Group = Pick<ReportRow, "id" | "name" | "city"> & { intakes: Intake[] };

function groupByCity(intakes: Intake[]): Group[] {
  const groups = new Map<string, Group>();
  for (const intake of intakes) {
    const id = intake.city.toLowerCase();
    if (!groups.has(id)) groups.set(id, { id, name: intake.city, city: null, intakes: [] });
    groups.get(id)?.intakes.push(intake);
  }
  return [...groups.values()];
}

export async function compileReport(
  { db, now, settings }: Deps,
  { by, city, to = toMonthField(now()), from = shifted(to, 1 - USUAL_MONTHS) }: ReportFilters,
): Promise<Omit<Report, "rows"> & { rows: ReportRow[] }> {
  const months = monthsBetween(from, to);
  await recountReport({ db });
  const name = city?.toLowerCase() ?? "";
  const isWanted = (intake: Intake): boolean => !name || intake.city.toLowerCase() === name;
  const everyone = await listIntakes(db);
  const fleet = everyone.filter(isWanted);
  const whole = { startsAt: monthOf(from).startsAt, endsAt: monthOf(to).endsAt };
  const range = { from: monthNumber(from), to: monthNumber(to) };
  const scope = { kind: name ? "city" : "firm", name, ...range } as const;
  const figuresOf = (sums: ReportSums | undefined, intakes: Intake[], period = whole): Figures =>
    toFigures(sums ?? NOTHING, driverDays(intakes, period, now()), settings.DAILY_DUTY_HOURS);

  async function byMonth(): Promise<ReportRow[]> {
    const sums = await sumFigures(db, scope, "month");
    return months.map((id) => {
      const figures = figuresOf(sums.get(String(monthNumber(id))), fleet, monthOf(id));
      return { id, name: formatMonth(monthOf(id).startsAt), city: null, ...figures };
    });
  }

  async function ranked(kind: "city" | "driver"): Promise<ReportRow[]> {
    const sums = await sumFigures(db, { kind, ...range }, "name");
    const groups =
      kind === "city"
        ? groupByCity(fleet)
        : (await listReportedDrivers(db))
            .filter(isWanted)
            .map(
              (driver): Group => ({ id: String(driver.id), name: driver.name, city: driver.city, intakes: [driver] }),
            );
    const hasAnything = ({ id, intakes }: Group): boolean =>
      driverDays(intakes, whole, now()) > 0 || Object.values(sums.get(id) ?? {}).some(Boolean);
    return groups
      .filter(hasAnything)
      .map(({ intakes, ...heading }) => ({ ...heading, ...figuresOf(sums.get(heading.id), intakes) }))
      .sort((first, second) => second.takingsPaise - first.takingsPaise);
  }

  return {
    ...{ from, to, by },
    cities: groupByCity(everyone)
      .map((group) => group.name)
      .sort(),
    total: figuresOf((await sumFigures(db, scope, "name")).get(name), fleet),
    rows: await (by === "month" ? byMonth() : ranked(by)),
  };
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
