import { type RawBuilder, sql } from "kysely";
import type { ReportFiguresTable, ReportSums } from "../../platform/database/report-tables.ts";
import type { Db } from "../../platform/database/tables.ts";

/** Drivers of one city who began on one day, and retired at one time. */
export interface Intake {
  city: string;
  /** Of their first booking. Null if they have had none. */
  firstDay: number | null;
  retiredAt: number | null;
  drivers: number;
}

const INTAKE = ["city", "firstDay", "retiredAt"] as const;

export function listIntakes(db: Db): Promise<Intake[]> {
  return db.selectFrom("drivers").select(INTAKE).select(sql<number>`count(*)`.as("drivers")).groupBy(INTAKE).execute();
}

export function listReportedDrivers(db: Db): Promise<(Intake & { id: number; name: string })[]> {
  return db
    .selectFrom("drivers")
    .select(["id", "name", ...INTAKE, sql.lit(1).as("drivers")])
    .orderBy("id")
    .execute();
}

interface Selection extends Pick<ReportFiguresTable, "kind"> {
  name?: string;
  from: number;
  to: number;
}

/** For each name over all the months, or for each month. */
export async function sumFigures(
  db: Db,
  { kind, name, from, to }: Selection,
  each: "name" | "month",
): Promise<Map<string, ReportSums>> {
  const sum = (column: keyof ReportSums): RawBuilder<number> => sql`sum(${sql.ref(column)})`;
  const once = (column: keyof ReportSums): RawBuilder<number> =>
    each === "month" ? sum(column) : sql`sum(case when since < ${from} then ${sql.ref(column)} else 0 end)`;
  const query = db
    .selectFrom("reportFigures")
    .select([
      sql<string | number>`${sql.ref(each)}`.as("key"),
      sum("trips").as("trips"),
      sum("hours").as("hours"),
      sum("days").as("days"),
      sum("takingsPaise").as("takingsPaise"),
      sum("cancellations").as("cancellations"),
      sum("noShows").as("noShows"),
      once("customers").as("customers"),
      once("repeatCustomers").as("repeatCustomers"),
    ])
    .where("kind", "=", kind)
    .where("month", ">=", from)
    .where("month", "<=", to)
    .groupBy(each);
  const rows = await (name === undefined ? query : query.where("name", "=", name)).execute();
  return new Map(rows.map(({ key, ...sums }) => [String(key), sums]));
}
