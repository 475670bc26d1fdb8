import type { Terms } from "@drivesaathi/shared/domain/bill";
import type { BookingType } from "@drivesaathi/shared/domain/hire";
import type { Rates } from "@drivesaathi/shared/domain/price";
import {
  agreedPricing,
  bookingTypeOf,
  ownPricing,
  type Prices,
  type Pricing,
  type TripType,
  tariffPricing,
  tripTypeOf,
} from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { listCityTariffs } from "../../firm/tariff-store.ts";
import { type CompanyRow, toCompany } from "../../people/companies/company-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { invalidField } from "../../platform/refusal.ts";

/** How one type of trip is priced in one city, for one payer. */
export interface PriceList {
  /** The company's or the city's. Without one, the price is the driver's own. */
  tariff: Prices | undefined;
  withDriver: (driver: Rates) => Pricing;
}

/** A city that has any tariff sells only what they cover, and what a company has agreed. */
export async function requirePriceList(
  db: Db,
  firm: Terms,
  city: string,
  company: CompanyRow | undefined,
  asked: { tripType?: TripType | null; bookingType: BookingType },
): Promise<PriceList> {
  const tripType = tripTypeOf(asked);
  const agreement = company && toCompany(company);
  const cityTariffs = await listCityTariffs(db, city);
  const tariff = [...(agreement?.tariffs ?? []), ...cityTariffs].find((each) => each.tripType === tripType);
  if ((tariff || cityTariffs.length > 0) && bookingTypeOf(tripType) !== asked.bookingType)
    throw invalidField("tripType", "field.trip_unit", { tripType });
  if (!tariff && cityTariffs.length > 0) {
    const offered = cityTariffs.map(({ tripType }) => phrase("field.trip_offered", { tripType }));
    throw invalidField("tripType", "field.trip_not_offered", { city, offered });
  }
  return {
    tariff,
    withDriver: (driver) =>
      agreedPricing(firm, agreement, tripType, tariff ? tariffPricing(firm, tariff) : ownPricing(firm, driver)),
  };
}
