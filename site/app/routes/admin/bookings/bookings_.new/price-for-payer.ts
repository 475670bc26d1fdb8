import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { priceTrip, type Terms } from "@drivesaathi/shared/domain/bill";
import { type Agreement, agreedPricing, pricingOf, withPackage } from "@drivesaathi/shared/domain/tariff";
import type { DriverPrice } from "~/components/bookings/price-of-driver.ts";
import { hireOf, slotOfTrip, type Trip, tripTypeIn } from "~/shell/typed-trip.ts";

/** A named driver's price, by the company's tariff or discount if one pays. */
export function priceForPayer(firm: Terms, driver: Driver, trip: Trip, company?: Agreement): DriverPrice | undefined {
  const tripType = tripTypeIn(trip);
  const pricing = agreedPricing(firm, company, tripType, pricingOf(firm, driver.tariffs, driver, tripType));
  if (!pricing) return undefined;
  const hire = withPackage(hireOf(trip), pricing.tariff);
  const slot = slotOfTrip(hire, trip);
  return { ...priceTrip(pricing, pricing, hire, slot), pricing, hire, slot };
}
