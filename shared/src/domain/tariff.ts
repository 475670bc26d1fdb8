import { type Phrase, phrase } from "../i18n/phrase.ts";
import type { Terms } from "./bill.ts";
import type { BookingType, Hire } from "./hire.ts";
import { PAISE_PER_RUPEE } from "./money.ts";
import type { NightBand } from "./night.ts";
import type { Rates } from "./price.ts";

export const TRIP_TYPES = ["local", "one_way", "outstation"] as const;
export type TripType = (typeof TRIP_TYPES)[number];

export function tripTypePhrase(tripType: TripType): Phrase {
  return phrase("trip_form.type_name", { tripType });
}

/** For staff and tax documents. */
export const TRIP_TYPE_LABELS: Record<TripType, string> = {
  local: "Local",
  one_way: "One-way",
  outstation: "Outstation",
};

/** Outstation trips are hired by the day, and the others by the hour. */
export function bookingTypeOf(tripType: TripType): BookingType {
  return tripType === "outstation" ? "daily" : "hourly";
}

/** For a request that may name none. */
export function tripTypeOf({
  tripType,
  bookingType,
}: {
  tripType?: TripType | null;
  bookingType: BookingType;
}): TripType {
  return tripType ?? (bookingType === "daily" ? "outstation" : "local");
}

/** The prices of one type of trip in one city. What its type does not use is 0. */
export interface Tariff {
  city: string;
  tripType: TripType;
  packageHours: number;
  packagePaise: number;
  /** Also the rate that overtime is worked out from. */
  extraHourPaise: number;
  returnFarePaise: number;
  dailyPaise: number;
  allowancePaise: number;
  nightBands: NightBand[];
}

export type Prices = Omit<Tariff, "city">;

/** What a company has agreed. */
export interface Agreement {
  tariffs: Prices[];
  discountPercent: number;
}

export const PRICES = [
  "packageHours",
  "packagePaise",
  "extraHourPaise",
  "returnFarePaise",
  "dailyPaise",
  "allowancePaise",
] as const;
export type PriceName = (typeof PRICES)[number];

const PACKAGE: PriceName[] = ["packageHours", "packagePaise", "extraHourPaise"];
export const PRICES_OF: Record<TripType, { needs: PriceName[]; mayHave: PriceName[] }> = {
  local: { needs: PACKAGE, mayHave: [] },
  one_way: { needs: PACKAGE, mayHave: ["returnFarePaise"] },
  outstation: { needs: ["dailyPaise"], mayHave: ["allowancePaise", "extraHourPaise"] },
};

/** False for a type that does not exist, as a form may send one. */
export function usesPrice(tripType: string | undefined, name: PriceName): boolean {
  return TRIP_TYPES.some((type) => type === tripType && Object.values(PRICES_OF[type]).flat().includes(name));
}

export function tariffsIn<Each extends Tariff>(tariffs: Each[], city: string): Each[] {
  return tariffs.filter((tariff) => tariff.city.toLowerCase() === city.toLowerCase());
}

/** All that `priceTrip` needs. */
export type Pricing = Rates & Terms;

export function ownPricing(firm: Terms, { hourlyRatePaise, dailyRatePaise }: Rates): Pricing {
  return { ...firm, hourlyRatePaise, dailyRatePaise };
}

export function tariffPricing(firm: Terms, tariff: Prices): Pricing {
  const { packageHours, packagePaise, returnFarePaise, nightBands } = tariff;
  return {
    ...firm,
    hourlyRatePaise: tariff.extraHourPaise,
    dailyRatePaise: tariff.dailyPaise,
    dailyAllowancePaise: tariff.allowancePaise,
    nightChargePaise: 0,
    tariff: { packageHours, packagePaise, returnFarePaise, nightBands },
  };
}

/** By the city's tariffs if it has any, and else by the driver's rates. Undefined for a trip that they leave out. */
export function pricingOf(firm: Terms, cityTariffs: Tariff[], driver: Rates, tripType: TripType): Pricing | undefined {
  if (cityTariffs.length === 0) return ownPricing(firm, driver);
  const tariff = cityTariffs.find((each) => each.tripType === tripType);
  return tariff && tariffPricing(firm, tariff);
}

/** A company's own tariff holds in every city. Any other trip has its discount off the `usual` price. */
export function agreedPricing<Usual extends Pricing | undefined>(
  firm: Terms,
  agreement: Agreement | undefined,
  tripType: TripType,
  usual: Usual,
): Pricing | Usual {
  const own = agreement?.tariffs.find((tariff) => tariff.tripType === tripType);
  if (own) return tariffPricing(firm, own);
  return usual && agreement?.discountPercent ? { ...usual, discountPercent: agreement.discountPercent } : usual;
}

/** A hire that is shorter than the package pays for all of it, and so has the driver for all of it. */
export function withPackage<Asked extends Hire>(hire: Asked, tariff: { packageHours: number } | undefined): Asked {
  return { ...hire, duration: Math.max(hire.duration, tariff?.packageHours ?? 0) };
}

/** The least that a city's tariffs sell of a hire: 1 if it has none, and undefined if they leave the hire out. */
export function shortestHire(cityTariffs: Tariff[], bookingType: BookingType): number | undefined {
  if (cityTariffs.length === 0) return 1;
  const sold = cityTariffs.filter(({ tripType }) => bookingTypeOf(tripType) === bookingType);
  return sold.length > 0 ? Math.min(...sold.map(({ packageHours }) => packageHours || 1)) : undefined;
}

/** A city's tariffs as rates, for comparing its drivers with others. 0 for a hire that it does not offer. */
export function ratesOf(cityTariffs: Tariff[]): Rates {
  const [hourly] = (["local", "one_way"] as const).flatMap((type) =>
    cityTariffs.filter(({ tripType }) => tripType === type),
  );
  const daily = cityTariffs.find(({ tripType }) => tripType === "outstation");
  return {
    hourlyRatePaise: hourly
      ? Math.round(hourly.packagePaise / hourly.packageHours / PAISE_PER_RUPEE) * PAISE_PER_RUPEE
      : 0,
    dailyRatePaise: daily?.dailyPaise ?? 0,
  };
}
