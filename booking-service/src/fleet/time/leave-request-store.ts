import type { DeskLeaveRequest, LeaveRequest } from "@drivesaathi/shared/api/schemas/driver-page";
import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import { OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { type Insertable, type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type { Staff } from "../../platform/actor.ts";
import { countRows, readPage } from "../../platform/database/paging.ts";
import type { Db, LeaveRequestsTable, Tables } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { inCitiesOf } from "../../platform/staff-cities.ts";

type Row = Selectable<LeaveRequestsTable>;

function toLeaveRequest({ id, startsAt, endsAt, reason, refused }: Row): LeaveRequest {
  return { id, reason, startsAt: toIso(startsAt), endsAt: toIso(endsAt), refused: refused === 1 };
}

/** Asking for the same days again makes no second request. It also clears away the driver's old ones. */
export async function insertLeaveRequest(tx: Db, request: Insertable<LeaveRequestsTable>, now: number): Promise<void> {
  await tx.deleteFrom("leaveRequests").where("driverId", "=", request.driverId).where("endsAt", "<=", now).execute();
  await tx
    .insertInto("leaveRequests")
    .values(request)
    .onConflict((conflict) =>
      conflict.columns(["driverId", "startsAt", "endsAt"]).doUpdateSet({ reason: request.reason, refused: 0 }),
    )
    .execute();
}

function selectComing(db: Db, now: number): SelectQueryBuilder<Tables, "leaveRequests", Row> {
  return db
    .selectFrom("leaveRequests")
    .selectAll()
    .where("endsAt", ">", now)
    .orderBy("refused")
    .orderBy("startsAt")
    .orderBy("id");
}

export async function listOwnLeaveRequests(db: Db, driverId: number, now: number): Promise<LeaveRequest[]> {
  return (await selectComing(db, now).where("driverId", "=", driverId).execute()).map(toLeaveRequest);
}

function selectForStaff(db: Db, staff: Staff, now: number): ReturnType<typeof selectComing> {
  const isCurrent = sql<boolean>`(select retired_at from drivers where drivers.id = driver_id) is null`;
  return selectComing(db, now).where(isCurrent).where(inCitiesOf(staff, "driverId"));
}

export function listLeaveRequests(db: Db, staff: Staff, paging: Paging, now: number): Promise<Page<DeskLeaveRequest>> {
  const query = selectForStaff(db, staff, now).select([
    sql<string>`(select name from drivers where id = driver_id)`.as("driverName"),
    sql<string>`(select city from drivers where id = driver_id)`.as("city"),
    sql<number>`(
      select count(*) from bookings
      where bookings.driver_id = leave_requests.driver_id and status || '' in (${sql.join(OPEN_STATUSES)})
        and bookings.ends_at > leave_requests.starts_at and bookings.starts_at < leave_requests.ends_at
    )`.as("bookings"),
  ]);
  return readPage(query, paging, (row) => ({ ...row, ...toLeaveRequest(row) }));
}

export function countLeaveRequests(db: Db, staff: Staff, now: number): Promise<number> {
  return countRows(selectForStaff(db, staff, now).where("refused", "=", 0));
}

export async function requireLeaveRequest(db: Db, staff: Staff, id: number, now: number): Promise<Row> {
  const request = await selectForStaff(db, staff, now).where("id", "=", id).executeTakeFirst();
  if (!request) throw refusal("not_found.leave_request");
  return request;
}

export async function refuseLeaveRequest(tx: Db, id: number): Promise<void> {
  await tx.updateTable("leaveRequests").set({ refused: 1 }).where("id", "=", id).execute();
}

export async function deleteLeaveRequest(tx: Db, driverId: number, id: number): Promise<void> {
  const deleted = await tx
    .deleteFrom("leaveRequests")
    .where((eb) => eb.and({ id, driverId }))
    .returning("id")
    .executeTakeFirst();
  if (!deleted) throw refusal("not_found.leave_request");
}
