import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import { sql } from "kysely";
import type { Db } from "../platform/database/tables.ts";

const MAX_RATE_STEPS = 6;

function spreadEvenly(sorted: number[], most: number): number[] {
  if (sorted.length <= most) return sorted;
  const picked = Array.from({ length: most }, (_, step) => Math.round((step * (sorted.length - 1)) / (most - 1)));
  return sorted.filter((_, index) => picked.includes(index));
}

export async function summariseDrivers(db: Db): Promise<DriverSummary> {
  const drivers = db.selectFrom("drivers").where("retiredAt", "is", null);
  // A "from" price has to be one that somebody can book.
  const totals = await drivers
    .select(({ fn }) => [
      fn.countAll<number>().as("count"),
      fn.max<number | null>("sample").as("sample"),
      fn.avg<number | null>("ratingTenths").as("ratingTenths"),
      fn.min<number | null>("hourlyRatePaise").filterWhere("available", "=", 1).as("lowestHourlyRatePaise"),
      fn.min<number | null>("dailyRatePaise").filterWhere("available", "=", 1).as("lowestDailyRatePaise"),
    ])
    .executeTakeFirstOrThrow();
  const cities = await drivers
    .select(({ fn }) => fn.min<string>("city").as("city"))
    .groupBy(sql`lower(drivers.city)`)
    .orderBy("city")
    .execute();
  const rates = await drivers.select("hourlyRatePaise").groupBy("hourlyRatePaise").orderBy("hourlyRatePaise").execute();

  const { ratingTenths, sample, ...plain } = totals;
  return {
    ...plain,
    averageRating: ratingTenths === null ? null : Math.round(ratingTenths) / 10,
    hasSamples: sample === 1,
    cities: cities.map((row) => row.city),
    hourlyRateStepsPaise: spreadEvenly(
      rates.map((row) => row.hourlyRatePaise),
      MAX_RATE_STEPS,
    ),
  };
}
