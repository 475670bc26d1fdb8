import { daysOf, type Slot } from "@drivesaathi/shared/hire";
import { DAY_MS, toDateField } from "@drivesaathi/shared/india-time";
import type { Dashboard } from "@drivesaathi/shared/schemas/dashboard";
import { type RawBuilder, sql } from "kysely";
import { countRows } from "../database/paging.ts";
import type { Db } from "../database/tables.ts";

export function countBookings(db: Db): Promise<number> {
  return countRows(db.selectFrom("bookings"));
}

export function countActiveCustomers(db: Db): Promise<number> {
  return countRows(
    db
      .selectFrom("accounts")
      .where("role", "=", "customer")
      .where("blockedAt", "is", null)
      .where("closedAt", "is", null),
  );
}

/** `period` starts at midnight. */
export async function listDailyFigures(db: Db, period: Slot): Promise<Dashboard["days"]> {
  async function byDay(
    column: "createdAt" | "startsAt",
    figure: RawBuilder<number>,
    onlyCompleted: boolean,
  ): Promise<Map<number, number>> {
    const rows = await db
      .selectFrom("bookings")
      .select([
        sql<number>`(${sql.ref(column)} - ${sql.lit(period.startsAt)}) / ${sql.lit(DAY_MS)}`.as("day"),
        figure.as("figure"),
      ])
      .where(column, ">=", period.startsAt)
      .where(column, "<", period.endsAt)
      .$if(onlyCompleted, (query) => query.where("status", "=", "completed"))
      .groupBy("day")
      .execute();
    return new Map(rows.map((row) => [row.day, row.figure]));
  }

  const made = await byDay("createdAt", sql`count(*)`, false);
  const taken = await byDay("startsAt", sql`sum(total_paise)`, true);
  return daysOf(period).map((day, index) => ({
    date: toDateField(day.startsAt),
    bookings: made.get(index) ?? 0,
    takingsPaise: taken.get(index) ?? 0,
  }));
}
