import type { TimeOff } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { Insertable, Selectable } from "kysely";
import { readPage } from "../../platform/database/paging.ts";
import type { Db, TimeOffTable } from "../../platform/database/tables.ts";

type TimeOffRow = Selectable<TimeOffTable>;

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
