import { HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { PAISE_PER_RUPEE, toRupeeField } from "@drivesaathi/shared/domain/money";
import { MAX_NIGHT_BANDS } from "@drivesaathi/shared/domain/night";
import { parsePaise } from "@drivesaathi/shared/domain/parse-amount";
import type { PriceName, Tariff } from "@drivesaathi/shared/domain/tariff";
import { PRICES, PRICES_OF, TRIP_TYPES, usesPrice } from "@drivesaathi/shared/domain/tariff";
import type { FieldName } from "~/components/forms/field-name.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";

// A tariff as its form holds it: in rupees, with three fields for each night band.

export const BANDS = Array.from({ length: MAX_NIGHT_BANDS }, (_, index) => `band${index + 1}` as const);
export type Band = (typeof BANDS)[number];

export const fieldOf = (price: PriceName): FieldName => price.replace("Paise", "") as FieldName;

export function filledBands(typed: Fields): Band[] {
  return BANDS.filter((band) => [`${band}From`, `${band}To`, band].some((name) => typed[name]?.trim()));
}

export function fieldsOf(tariff: Tariff): Fields {
  const rupees = (paise = 0): string => (paise > 0 ? toRupeeField(paise) : "");
  const bands = BANDS.flatMap((band, index) => {
    const { from = "", to = "", paise } = tariff.nightBands[index] ?? {};
    return [
      [`${band}From`, from],
      [`${band}To`, to],
      [band, rupees(paise)],
    ];
  });
  return {
    ...Object.fromEntries([...PRICES.map((price) => [fieldOf(price), rupees(tariff[price])]), ...bands]),
    packageHours: String(tariff.packageHours || ""),
    city: tariff.city,
    tripType: tariff.tripType,
  };
}

/** Undefined until there is enough to price a trip. A band that is half typed is left out. */
export function tariffOf(typed: Fields): Tariff | undefined {
  const tripType = TRIP_TYPES.find((type) => type === typed.tripType);
  const paise = (name: string): number => {
    const amount = parsePaise(typed[name]?.trim() || "0");
    return "value" in amount ? amount.value : Number.NaN;
  };
  const read = (price: PriceName): number => paise(fieldOf(price)) / (price === "packageHours" ? PAISE_PER_RUPEE : 1);
  const prices = Object.fromEntries(
    PRICES.map((price) => [price, usesPrice(tripType, price) ? read(price) : 0]),
  ) as Record<PriceName, number>;
  const isWhole = Object.values(prices).every(Number.isInteger) && prices.packageHours <= HIRE_TERMS.hourly.maxDuration;
  if (!tripType || !isWhole || PRICES_OF[tripType].needs.some((price) => prices[price] === 0)) return undefined;
  const nightBands = BANDS.map((band) => ({
    from: typed[`${band}From`] ?? "",
    to: typed[`${band}To`] ?? "",
    paise: paise(band),
  })).filter((band) => [band.from, band.to].every((time) => /^([01]\d|2[0-3]):[0-5]\d$/.test(time)) && band.paise > 0);
  return { city: typed.city ?? "", tripType, ...prices, nightBands };
}
