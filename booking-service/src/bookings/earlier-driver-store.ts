import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { Selectable, Updateable } from "kysely";
import type { EarlierDriversTable } from "../platform/database/money-tables.ts";
import type { Db } from "../platform/database/tables.ts";

export type EarlierDriverRow = Selectable<EarlierDriversTable> & {
  driverName: string;
  driverLinkVersion: number;
  driverLanguage: Language | null;
};

export async function listEarlierDrivers(
  db: Db,
  booking: { id: string; jobVersion: number },
): Promise<EarlierDriverRow[]> {
  // Few bookings ever change driver, and the rest are spared the query.
  if (booking.jobVersion === 0) return [];
  return db
    .selectFrom("earlierDrivers")
    .innerJoin("drivers", "drivers.id", "driverId")
    .selectAll("earlierDrivers")
    .select([
      "drivers.name as driverName",
      "drivers.linkVersion as driverLinkVersion",
      "drivers.language as driverLanguage",
    ])
    .where("bookingId", "=", booking.id)
    .orderBy("jobVersion")
    .execute();
}

export async function insertEarlierDriver(tx: Db, row: EarlierDriversTable): Promise<void> {
  await tx.insertInto("earlierDrivers").values(row).execute();
}

type Key = Pick<EarlierDriversTable, "bookingId" | "driverId">;

export async function updateEarlierDriver(
  tx: Db,
  { bookingId, driverId }: Key,
  changes: Updateable<EarlierDriversTable>,
): Promise<void> {
  await tx
    .updateTable("earlierDrivers")
    .set(changes)
    .where((eb) => eb.and({ bookingId, driverId }))
    .execute();
}

export async function deleteEarlierDriver(tx: Db, { bookingId, driverId }: Key): Promise<void> {
  await tx
    .deleteFrom("earlierDrivers")
    .where((eb) => eb.and({ bookingId, driverId }))
    .execute();
}
