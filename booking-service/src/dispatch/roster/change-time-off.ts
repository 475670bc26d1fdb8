import type { Flagged, TimeOffRequest } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { requireStaffsDriver } from "../../fleet/driver-store.ts";
import { holdTimeOff } from "../../fleet/time/hold-time-off.ts";
import { deleteTimeOff, insertTimeOff, listTimeOffDuring } from "../../fleet/time/time-off-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField } from "../../platform/refusal.ts";
import { afterFlagging } from "../allotment/allot-again.ts";
import { refreshFlags } from "./refresh-flags.ts";

const LONGEST_MS = 366 * DAY_MS;

export function periodOf(request: TimeOffRequest, now: number): Slot {
  const { fromDate, fromTime, toTime } = request;
  const toDate = request.toDate ?? fromDate;
  const startsAt = indiaInstant(fromDate, fromTime ?? undefined);
  const endsAt = toTime ? indiaInstant(toDate, toTime) : indiaInstant(toDate) + DAY_MS;
  if (endsAt <= startsAt) throw invalidField("toDate", "field.leave_backwards");
  if (endsAt <= now) throw invalidField("toDate", "field.leave_over");
  if (endsAt - startsAt > LONGEST_MS) throw invalidField("toDate", "field.leave_too_long");
  return { startsAt, endsAt };
}

/** Call it with the driver locked. Returns how many bookings it flags. */
export async function giveTimeOff(
  tx: Db,
  actor: Staff,
  { driverId, reason, ...period }: Slot & { driverId: number; reason: string },
  at: number,
): Promise<number> {
  const existing = await listTimeOffDuring(tx, [driverId], period);
  const isRepeat = existing.some(({ startsAt, endsAt }) => startsAt === period.startsAt && endsAt === period.endsAt);
  if (!isRepeat) await insertTimeOff(tx, { ...period, driverId, reason });
  await holdTimeOff(tx, driverId, period);
  return refreshFlags(tx, driverId, actor, at);
}

/** Never refused for a booking in the way: a sick driver is sick regardless. Those are allotted again or flagged. */
export async function addTimeOff(
  deps: Deps,
  actor: Staff,
  driverId: number,
  request: TimeOffRequest,
): Promise<Flagged> {
  const { db, now } = deps;
  const period = periodOf(request, now());
  const flagged = await db.transaction().execute(async (tx) => {
    await requireStaffsDriver(tx, actor, driverId, { lock: true });
    return giveTimeOff(tx, actor, { ...period, driverId, reason: request.reason }, now());
  });
  return afterFlagging(deps, flagged, driverId);
}

export function removeTimeOff({ db, now }: Deps, actor: Staff, driverId: number, id: number): Promise<Flagged> {
  return db.transaction().execute(async (tx) => {
    await requireStaffsDriver(tx, actor, driverId, { lock: true });
    const removed = await deleteTimeOff(tx, driverId, id);
    // Other leave may cover some of the same time.
    if (removed) await holdTimeOff(tx, driverId, removed);
    return { flaggedBookings: await refreshFlags(tx, driverId, actor, now()), reallottedBookings: 0, newDrivers: [] };
  });
}
