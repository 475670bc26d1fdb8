import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Candidate, Wish } from "@drivesaathi/shared/domain/allotment";
import { sql } from "kysely";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db } from "../../platform/database/tables.ts";
import { sameCity } from "../../platform/database/text-search.ts";
import { toDriver } from "../driver-row.ts";
import type { Wanted } from "../search-store.ts";
import { canTake, drivesCar } from "../search-store.ts";

/** A city's free drivers for a car, from whoever has waited longest for a job. `only` keeps to some of them, or to the first few. */
export async function listFreeDrivers(
  db: Db,
  wish: Wish,
  wanted: Wanted,
  only: { ids?: number[]; first?: number } = {},
): Promise<Candidate[]> {
  let query = db
    .selectFrom("drivers")
    .select(["id", "turn", "gearboxesJson", "vehicleTypesJson"])
    .where("retiredAt", "is", null)
    .where(sameCity(wish.city))
    .where(drivesCar(wish))
    .where(canTake(wanted));
  query = only.ids ? query.where("id", "in", only.ids) : query.orderBy("turn").orderBy("id");
  const rows = await (only.first ? query.limit(only.first) : query).execute();
  return rows.map(({ id, turn, ...skills }) => ({
    id,
    turn,
    gearboxes: JSON.parse(skills.gearboxesJson),
    vehicleTypes: JSON.parse(skills.vehicleTypesJson),
  }));
}

export async function listWorkingDrivers(db: Db, city: string): Promise<DriverRecord[]> {
  const rows = await db
    .selectFrom("drivers")
    .selectAll()
    .where("retiredAt", "is", null)
    .where(sameCity(city))
    .where("available", "=", 1)
    .execute();
  return rows.map(toDriver);
}

interface Job {
  id: string;
  driverId: number;
}

const updateTurn = prepared((db, { id, driverId }: Job) =>
  db
    .updateTable("drivers")
    .set((eb) => ({
      turn: sql`1 + coalesce((
        select turn from drivers rota where lower(rota.city) = lower(drivers.city) and rota.retired_at is null
        order by turn desc limit 1
      ), 0)`,
      earlierTurn: eb.ref("turn"),
      latestJobId: id,
    }))
    .where("id", "=", driverId),
);

/** Any job counts, whether or not the customer named them. */
export async function sendToBackOfRota(tx: Db, { id, driverId }: Job): Promise<void> {
  await updateTurn(tx, { id, driverId });
}

/** Does nothing if they have been given another job since. */
export async function giveTurnBack(tx: Db, { id, driverId }: Job): Promise<void> {
  await tx
    .updateTable("drivers")
    .set((eb) => ({ turn: eb.ref("earlierTurn"), latestJobId: null }))
    .where("id", "=", driverId)
    .where("latestJobId", "=", id)
    .execute();
}
