import type { Driver, DriverSearch } from "@drivesaathi/shared/api/schemas/driver";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { shortestHire, type Tariff, tariffsIn } from "@drivesaathi/shared/domain/tariff";
import { readFirm } from "../firm/firm-store.ts";
import { listTariffs } from "../firm/tariff-store.ts";
import type { Deps } from "../platform/deps.ts";
import { invalidField } from "../platform/refusal.ts";
import { listDrivers, type Wanted, type WantedByCity } from "./search-store.ts";
import { bookableSlot } from "./time/bookable-slot.ts";
import { asOffered, withTravelGap } from "./time/obstacles.ts";

function wantedSlot({ date, startTime, bookingType, duration }: DriverSearch, now: number): Slot | undefined {
  if (!date) return undefined;
  if (startTime) return bookableSlot({ date, startTime, bookingType, duration }, now);
  const day = slotOf({ date, startTime: "00:00", bookingType: "daily", duration: 1 });
  if (day.endsAt <= now) throw invalidField("date", "field.date_past");
  return { startsAt: Math.max(day.startsAt, now), endsAt: day.endsAt };
}

/** A hire is for no less than its city's package. A date alone asks for the whole day, in any city. */
function wantedByCity(firm: Firm, tariffs: Tariff[], search: DriverSearch, trip: Slot): WantedByCity {
  const wanted = (slot: Slot): Wanted => ({ trip: slot, held: withTravelGap(slot, firm) });
  const { startTime, bookingType, duration } = search;
  const searched = search.city ? tariffsIn(tariffs, search.city) : tariffs;
  const cities: WantedByCity["cities"] = [];
  for (const city of startTime ? new Set(searched.map((tariff) => tariff.city)) : []) {
    const shortest = shortestHire(tariffsIn(tariffs, city), bookingType);
    if (shortest === undefined) cities.push([city, null]);
    else if (shortest > duration) cities.push([city, wanted({ ...trip, endsAt: trip.startsAt + shortest * HOUR_MS })]);
  }
  return { cities, elsewhere: wanted(trip) };
}

export async function searchDrivers({ db, now }: Deps, search: DriverSearch): Promise<Page<Driver>> {
  const trip = wantedSlot(search, now());
  const tariffs = await listTariffs(db);
  const wanted = trip && wantedByCity(await readFirm(db), tariffs, search, trip);
  const drivers = await listDrivers(db, search, tariffs, wanted);
  return { ...drivers, items: drivers.items.map((driver) => asOffered(driver, tariffs, now())) };
}
