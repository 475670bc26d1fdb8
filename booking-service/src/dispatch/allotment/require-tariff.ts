import type { BookingType } from "@drivesaathi/shared/domain/hire";
import type { Tariff, TripType } from "@drivesaathi/shared/domain/tariff";
import { bookingTypeOf, tripTypeOf } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { listCityTariffs } from "../../firm/tariff-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { invalidField } from "../../platform/refusal.ts";

/** The tariff for a trip, or undefined in a city that has none. One that has any sells only what they cover. */
export async function requireTariff(
  db: Db,
  city: string,
  asked: { tripType?: TripType; bookingType: BookingType },
): Promise<Tariff | undefined> {
  const tariffs = await listCityTariffs(db, city);
  if (tariffs.length === 0) return undefined;
  const tripType = tripTypeOf(asked);
  if (bookingTypeOf(tripType) !== asked.bookingType) throw invalidField("tripType", "field.trip_unit", { tripType });
  const tariff = tariffs.find((each) => each.tripType === tripType);
  if (tariff) return tariff;
  const offered = tariffs.map(({ tripType }) => phrase("log.trip_type", { tripType }));
  throw invalidField("tripType", "field.trip_not_offered", { city, offered });
}
