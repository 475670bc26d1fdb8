import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ScheduleEntry, ScheduleQuery, ScheduleRow } from "@drivesaathi/shared/api/schemas/schedule";
import { isDriverInDoubt } from "@drivesaathi/shared/domain/booking-status";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { overlap } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, indiaInstant, toIso } from "@drivesaathi/shared/domain/india-time";
import { shortestHire, tariffsIn } from "@drivesaathi/shared/domain/tariff";
import type { BookingRow } from "../bookings/booking-store.ts";
import { listDriversTrips } from "../bookings/desk-store.ts";
import { readFirm } from "../firm/firm-store.ts";
import { listTariffs } from "../firm/tariff-store.ts";
import { bookingHorizon } from "../fleet/time/bookable-slot.ts";
import { listDriversHolds } from "../fleet/time/hold-store.ts";
import { daysOffWithin, unlicensedWithin } from "../fleet/time/obstacles.ts";
import { listTimeOffDuring } from "../fleet/time/time-off-store.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { pick } from "../platform/pick.ts";
import { findOpenings, shortestTrip } from "./openings.ts";
import { listScheduledDrivers } from "./schedule-store.ts";

function toPeriod({ startsAt, endsAt }: Slot): { startsAt: string; endsAt: string } {
  return { startsAt: toIso(startsAt), endsAt: toIso(endsAt) };
}

function away(label: string, slot: Slot): ScheduleEntry {
  return { kind: "away", label, bookingId: null, pickup: null, inSeries: false, onCredit: false, ...toPeriod(slot) };
}

function booked(trip: BookingRow): ScheduleEntry {
  const kind = isDriverInDoubt(trip) ? "flagged" : "booking";
  const marks = { inSeries: trip.seriesId !== null, onCredit: trip.companyId !== null };
  return {
    kind,
    ...marks,
    label: trip.contactName,
    bookingId: trip.id,
    pickup: trip.pickupLocation,
    ...toPeriod(trip),
  };
}

export async function readSchedule({ db, now }: Deps, staff: Staff, query: ScheduleQuery): Promise<Page<ScheduleRow>> {
  const period = { startsAt: indiaInstant(query.date), endsAt: indiaInstant(query.date) + query.days * DAY_MS };
  const firm = await readFirm(db);
  const drivers = await listScheduledDrivers(db, staff, query, shortestTrip(firm, now()));
  const ids = drivers.items.map((driver) => driver.id);
  if (ids.length === 0) return { ...drivers, items: [] };
  const bookable = {
    startsAt: Math.max(period.startsAt, now()),
    endsAt: Math.min(period.endsAt, bookingHorizon(now())),
  };
  const tariffs = await listTariffs(db);
  // A city that sells only days has its shortest trip in a day.
  const shortestHours = ({ city }: { city: string }): number => shortestHire(tariffsIn(tariffs, city), "hourly") ?? 24;
  // What comes just after the period decides how late in it a trip can start.
  const { endsAt } = shortestTrip(firm, period.endsAt, Math.max(...drivers.items.map(shortestHours))).held;
  const reach = { ...period, endsAt };
  const trips = await listDriversTrips(db, ids, period);
  const leave = await listTimeOffDuring(db, ids, period);
  const allHolds = await listDriversHolds(db, ids, reach);

  const items = drivers.items.map((driver) => {
    const isTheirs = ({ driverId }: { driverId: number }): boolean => driverId === driver.id;
    const holds = allHolds.filter(isTheirs);
    const available = driver.available && !driver.retired;
    const notWorking = [...daysOffWithin(driver, reach), ...unlicensedWithin(driver, reach)];
    return {
      ...pick(driver, ["id", "name", "city"]),
      available,
      entries: [
        ...daysOffWithin(driver, period).map((day) => away("Day off", day)),
        ...leave.filter(isTheirs).map((each) => away(each.reason || "Time off", each)),
        ...unlicensedWithin(driver, period).map((rest) => away("Licence expired", rest)),
        ...trips.filter(isTheirs).map(booked),
      ],
      gaps: holds
        .map(({ tripEndsAt, endsAt }) => ({ startsAt: tripEndsAt ?? endsAt, endsAt }))
        .filter((gap) => gap.startsAt < gap.endsAt && overlap(gap, period))
        .map(toPeriod),
      openings: available ? findOpenings(firm, bookable, shortestHours(driver), holds, notWorking) : [],
    };
  });
  return { ...drivers, items };
}
