import type { Candidate, Wish } from "@drivesaathi/shared/domain/allotment";
import { sql } from "kysely";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db } from "../../platform/database/tables.ts";
import { sameCity } from "../../platform/database/text-search.ts";
import type { DriverRow, WorkingDays } from "../driver-row.ts";
import type { Wanted } from "../search-store.ts";
import { canTake, drivesCar } from "../search-store.ts";

const CANDIDATE = ["id", "turn", "gearboxesJson", "vehicleTypesJson"] as const;

function toCandidate({
  id,
  turn,
  gearboxesJson,
  vehicleTypesJson,
}: Pick<DriverRow, (typeof CANDIDATE)[number]>): Candidate {
  return { id, turn, gearboxes: JSON.parse(gearboxesJson), vehicleTypes: JSON.parse(vehicleTypesJson) };
}

/** A city's free drivers for a car, from whoever has waited longest for a job. `only` keeps to some of them, or to the first few. */
export async function listFreeDrivers(
  db: Db,
  wish: Wish,
  wanted: Wanted,
  only: { ids?: number[]; first?: number } = {},
): Promise<Candidate[]> {
  let query = db
    .selectFrom("drivers")
    .select(CANDIDATE)
    .where("retiredAt", "is", null)
    .where(sameCity(wish.city))
    .where(drivesCar(wish))
    .where(canTake(wanted));
  query = only.ids ? query.where("id", "in", only.ids) : query.orderBy("turn").orderBy("id");
  const rows = await (only.first ? query.limit(only.first) : query).execute();
  return rows.map(toCandidate);
}

export async function listWorkingDrivers(db: Db, city: string): Promise<(Candidate & WorkingDays)[]> {
  const rows = await db
    .selectFrom("drivers")
    .select([...CANDIDATE, "weeklyDayOff", "licenceExpiresOn"])
    .where("retiredAt", "is", null)
    .where(sameCity(city))
    .where("available", "=", 1)
    .execute();
  return rows.map((row) => ({ ...row, ...toCandidate(row) }));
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
