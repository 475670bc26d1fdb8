import type { LeaveAsked } from "@drivesaathi/shared/api/schemas/driver-page";
import type { Flagged } from "@drivesaathi/shared/api/schemas/driver-record";
import { lockDriver } from "../../fleet/driver-store.ts";
import {
  deleteLeaveRequest,
  insertLeaveRequest,
  listOwnLeaveRequests,
  refuseLeaveRequest,
  requireLeaveRequest,
} from "../../fleet/time/leave-request-store.ts";
import { listTimeOffDuring } from "../../fleet/time/time-off-store.ts";
import type { PageHolder, Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { pick } from "../../platform/pick.ts";
import { refusal } from "../../platform/refusal.ts";
import { afterFlagging } from "../allotment/allot-again.ts";
import { giveTimeOff, periodOf } from "./change-time-off.ts";

const MOST_WAITING = 10;

export function askForLeave({ db, now }: Deps, { driverId }: PageHolder, asked: LeaveAsked): Promise<void> {
  const period = periodOf({ ...asked, fromTime: null, toTime: null }, now());
  return db.transaction().execute(async (tx) => {
    await lockDriver(tx, driverId);
    const given = await listTimeOffDuring(tx, [driverId], period);
    if (given.some(({ startsAt, endsAt }) => startsAt <= period.startsAt && endsAt >= period.endsAt)) return;
    await insertLeaveRequest(tx, { ...period, driverId, reason: asked.reason }, now());
    const waiting = (await listOwnLeaveRequests(tx, driverId, now())).filter(({ refused }) => !refused);
    if (waiting.length > MOST_WAITING) throw refusal("not_allowed_now.leave_requests", { most: MOST_WAITING });
  });
}

/** Read again under the driver's lock, as a colleague or the driver may be quicker. */
async function lockRequest(tx: Db, staff: Staff, id: number, at: number): ReturnType<typeof requireLeaveRequest> {
  await lockDriver(tx, (await requireLeaveRequest(tx, staff, id, at)).driverId);
  return requireLeaveRequest(tx, staff, id, at);
}

export async function approveLeave(deps: Deps, staff: Staff, id: number): Promise<Flagged> {
  const { db, now } = deps;
  const { flagged, driverId } = await db.transaction().execute(async (tx) => {
    const leave = pick(await lockRequest(tx, staff, id, now()), ["driverId", "startsAt", "endsAt", "reason"]);
    await deleteLeaveRequest(tx, leave.driverId, id);
    return { ...leave, flagged: await giveTimeOff(tx, staff, leave, now()) };
  });
  return afterFlagging(deps, flagged, driverId);
}

export function refuseLeave({ db, now }: Deps, staff: Staff, id: number): Promise<void> {
  return db.transaction().execute(async (tx) => refuseLeaveRequest(tx, (await lockRequest(tx, staff, id, now())).id));
}
