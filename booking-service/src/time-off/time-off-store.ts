import type { Slot } from "@drivesaathi/shared/hire";
import { toIso } from "@drivesaathi/shared/india-time";
import type { TimeOff } from "@drivesaathi/shared/schemas/driver-record";
import type { Page, Paging } from "@drivesaathi/shared/schemas/paging";
import type { Insertable, Selectable } from "kysely";
import { readPage } from "../database/paging.ts";
import type { Db, TimeOffTable } from "../database/tables.ts";

export type TimeOffRow = Selectable<TimeOffTable>;

export function insertTimeOff(tx: Db, timeOff: Insertable<TimeOffTable>): Promise<TimeOffRow> {
  return tx.insertInto("timeOff").values(timeOff).returningAll().executeTakeFirstOrThrow();
}

/** Its holds go with it. */
export function deleteTimeOff(tx: Db, driverId: number, id: number): Promise<TimeOffRow | undefined> {
  return tx
    .deleteFrom("timeOff")
    .where("id", "=", id)
    .where("driverId", "=", driverId)
    .returningAll()
    .executeTakeFirst();
}

export function listTimeOffDuring(db: Db, driverIds: number[], period: Slot): Promise<TimeOffRow[]> {
  return db
    .selectFrom("timeOff")
    .selectAll()
    .where("driverId", "in", driverIds)
    .where("endsAt", ">", period.startsAt)
    .where("startsAt", "<", period.endsAt)
    .orderBy("id")
    .execute();
}

export function listComingTimeOff(db: Db, driverId: number, now: number, paging: Paging): Promise<Page<TimeOff>> {
  const query = db
    .selectFrom("timeOff")
    .selectAll()
    .where("driverId", "=", driverId)
    .where("endsAt", ">", now)
    .orderBy("startsAt");
  return readPage(query, paging, ({ id, startsAt, endsAt, reason }) => ({
    id,
    startsAt: toIso(startsAt),
    endsAt: toIso(endsAt),
    reason,
  }));
}
