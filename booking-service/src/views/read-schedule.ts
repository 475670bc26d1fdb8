import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ScheduleEntry, ScheduleQuery, ScheduleRow } from "@drivesaathi/shared/api/schemas/schedule";
import { isDriverInDoubt } from "@drivesaathi/shared/domain/booking-status";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, indiaInstant, toIso } from "@drivesaathi/shared/domain/india-time";
import { listDriversTrips } from "../bookings/desk-store.ts";
import { daysOffWithin, unlicensedWithin } from "../fleet/time/obstacles.ts";
import { listTimeOffDuring } from "../fleet/time/time-off-store.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { listScheduledDrivers } from "./schedule-store.ts";

function entry(kind: ScheduleEntry["kind"], label: string, slot: Slot, bookingId: string | null = null): ScheduleEntry {
  return { kind, label, bookingId, startsAt: toIso(slot.startsAt), endsAt: toIso(slot.endsAt) };
}

export async function readSchedule({ db }: Deps, staff: Staff, query: ScheduleQuery): Promise<Page<ScheduleRow>> {
  const period = { startsAt: indiaInstant(query.date), endsAt: indiaInstant(query.date) + query.days * DAY_MS };
  const drivers = await listScheduledDrivers(db, staff, query);
  const ids = drivers.items.map((driver) => driver.id);
  if (ids.length === 0) return { ...drivers, items: [] };
  const trips = await listDriversTrips(db, ids, period);
  const leave = await listTimeOffDuring(db, ids, period);

  const items = drivers.items.map((driver) => {
    const isTheirs = ({ driverId }: { driverId: number }): boolean => driverId === driver.id;
    const entries = [
      ...daysOffWithin(driver, period).map((day) => entry("away", "Day off", day)),
      ...leave.filter(isTheirs).map((each) => entry("away", each.reason || "Time off", each)),
      ...unlicensedWithin(driver, period).map((rest) => entry("away", "Licence expired", rest)),
      ...trips
        .filter(isTheirs)
        .map((trip) => entry(isDriverInDoubt(trip) ? "flagged" : "booking", trip.contactName, trip, trip.id)),
    ];
    return { id: driver.id, name: driver.name, city: driver.city, entries };
  });
  return { ...drivers, items };
}
