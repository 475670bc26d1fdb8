import type { TariffRecord } from "@drivesaathi/shared/api/schemas/tariff";
import type { Tariff } from "@drivesaathi/shared/domain/tariff";
import type { Selectable } from "kysely";
import { sql } from "kysely";
import { prepared } from "../platform/database/prepared.ts";
import type { Db, Tables } from "../platform/database/tables.ts";
import { sameCity } from "../platform/database/text-search.ts";
import { versionOf } from "../platform/version.ts";

function toTariff({ id, city, tripType, pricesJson }: Selectable<Tables["tariffs"]>): TariffRecord {
  const prices = JSON.parse(pricesJson);
  return { id, city, tripType, ...prices, version: versionOf(prices) };
}

const selectAll = prepared((db) => db.selectFrom("tariffs").selectAll().orderBy(sql`lower(city)`).orderBy("tripType"));

export async function listTariffs(db: Db): Promise<TariffRecord[]> {
  return (await selectAll(db, {})).map(toTariff);
}

const selectByCity = prepared((db, { city }: { city: string }) =>
  db.selectFrom("tariffs").selectAll().where(sameCity(city)),
);

export async function listCityTariffs(db: Db, city: string): Promise<TariffRecord[]> {
  return (await selectByCity(db, { city })).map(toTariff);
}

export async function hasTariffs(db: Db): Promise<boolean> {
  return (await db.selectFrom("tariffs").select("id").limit(1).execute()).length > 0;
}

/** Lock the firm first. */
export async function storeTariff(tx: Db, { city, tripType, ...prices }: Tariff, id?: number): Promise<TariffRecord> {
  const pricesJson = JSON.stringify(prices);
  const query = id
    ? tx.updateTable("tariffs").set({ pricesJson }).where("id", "=", id).returningAll()
    : tx.insertInto("tariffs").values({ city, tripType, pricesJson }).returningAll();
  return toTariff(await query.executeTakeFirstOrThrow());
}

export async function deleteTariff(tx: Db, id: number): Promise<TariffRecord | undefined> {
  return (await tx.deleteFrom("tariffs").where("id", "=", id).returningAll().execute()).map(toTariff)[0];
}
