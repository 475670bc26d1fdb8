import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import type { Tariff } from "@drivesaathi/shared/domain/tariff";
import { ratesOf } from "@drivesaathi/shared/domain/tariff";
import { sql } from "kysely";
import type { Db } from "../platform/database/tables.ts";
import { offeredRate } from "./search-store.ts";

const MAX_RATE_STEPS = 6;

function spreadEvenly(sorted: number[], most: number): number[] {
  if (sorted.length <= most) return sorted;
  const picked = Array.from({ length: most }, (_, step) => Math.round((step * (sorted.length - 1)) / (most - 1)));
  return sorted.filter((_, index) => picked.includes(index));
}

export async function summariseDrivers(db: Db, tariffs: Tariff[]): Promise<DriverSummary> {
  const drivers = db.selectFrom("drivers").where("retiredAt", "is", null);
  const [hourly, daily] = [offeredRate("hourlyRatePaise", tariffs), offeredRate("dailyRatePaise", tariffs)];
  // A "from" price has to be one that somebody can book.
  const totals = await drivers
    .select(({ fn }) => [
      fn.countAll<number>().as("count"),
      fn.max<number | null>("sample").as("sample"),
      fn.avg<number | null>("ratingTenths").as("ratingTenths"),
      fn.min<number | null>(hourly).filterWhere("available", "=", 1).as("lowestHourlyRatePaise"),
      fn.min<number | null>(daily).filterWhere("available", "=", 1).as("lowestDailyRatePaise"),
    ])
    .executeTakeFirstOrThrow();
  const cities = await drivers
    .select(({ fn }) => fn.min<string>("city").as("city"))
    .groupBy(sql`lower(drivers.city)`)
    .orderBy("city")
    .execute();
  const rates = await drivers.select(sql<number | null>`${hourly}`.as("rate")).distinct().orderBy("rate").execute();

  const { ratingTenths, sample, ...plain } = totals;
  const cheapest = tariffs.find((tariff) => ratesOf([tariff]).hourlyRatePaise === plain.lowestHourlyRatePaise);
  return {
    ...plain,
    lowestRateHours: cheapest?.packageHours ?? 1,
    averageRating: ratingTenths === null ? null : Math.round(ratingTenths) / 10,
    hasSamples: sample === 1,
    cities: cities.map((row) => row.city),
    hourlyRateStepsPaise: spreadEvenly(
      rates.flatMap(({ rate }) => rate ?? []),
      MAX_RATE_STEPS,
    ),
  };
}
