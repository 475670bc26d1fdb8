import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { type Price, priceTrip, type Terms } from "@drivesaathi/shared/domain/bill";
import type { Hire, Slot } from "@drivesaathi/shared/domain/hire";
import type { Pricing } from "@drivesaathi/shared/domain/tariff";
import { pricingOf, withPackage } from "@drivesaathi/shared/domain/tariff";
import type { Trip } from "~/shell/typed-trip.ts";
import { hireOf, slotOfTrip, tripTypeIn } from "~/shell/typed-trip.ts";

export interface DriverPrice extends Price {
  pricing: Pricing;
  /** No shorter than the tariff's package. */
  hire: Hire;
  slot: Slot | undefined;
}

/** What a form's trip costs with a named driver. Undefined for a type of trip that their city's tariffs leave out. */
export function priceOfDriver(firm: Terms, driver: Driver, trip: Trip): DriverPrice | undefined {
  const pricing = pricingOf(firm, driver.tariffs, driver, tripTypeIn(trip));
  if (!pricing) return undefined;
  const hire = withPackage(hireOf(trip), pricing.tariff);
  const slot = slotOfTrip(hire, trip);
  return { ...priceTrip(pricing, pricing, hire, slot), pricing, hire, slot };
}
