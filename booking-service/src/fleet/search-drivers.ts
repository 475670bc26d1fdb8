import type { Driver, DriverSearch } from "@drivesaathi/shared/api/schemas/driver";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { readFirm } from "../firm/firm-store.ts";
import { listTariffs } from "../firm/tariff-store.ts";
import type { Deps } from "../platform/deps.ts";
import { invalidField } from "../platform/refusal.ts";
import { listDrivers } from "./search-store.ts";
import { bookableSlot } from "./time/bookable-slot.ts";
import { asOffered, withTravelGap } from "./time/obstacles.ts";

function wantedSlot({ date, startTime, bookingType, duration }: DriverSearch, now: number): Slot | undefined {
  if (!date) return undefined;
  if (startTime) return bookableSlot({ date, startTime, bookingType, duration }, now);
  const day = slotOf({ date, startTime: "00:00", bookingType: "daily", duration: 1 });
  if (day.endsAt <= now) throw invalidField("date", "field.date_past");
  return { startsAt: Math.max(day.startsAt, now), endsAt: day.endsAt };
}

export async function searchDrivers({ db, now }: Deps, search: DriverSearch): Promise<Page<Driver>> {
  const trip = wantedSlot(search, now());
  const tariffs = await listTariffs(db);
  const drivers = await listDrivers(
    db,
    search,
    tariffs,
    trip && { trip, held: withTravelGap(trip, await readFirm(db)) },
  );
  return { ...drivers, items: drivers.items.map((driver) => asOffered(driver, tariffs, now())) };
}
