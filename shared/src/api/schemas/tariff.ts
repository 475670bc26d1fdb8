import { z } from "zod";
import { HIRE_TERMS } from "../../domain/hire.ts";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { MAX_NIGHT_BANDS } from "../../domain/night.ts";
import { PRICES, PRICES_OF, TRIP_TYPES, usesPrice } from "../../domain/tariff.ts";
import { paiseField } from "./bill.ts";
import { complaint, flagField, REQUIRED, requiredLine, timeField, wholeNumber } from "./fields.ts";
import { openedVersionShape, versionField } from "./version.ts";

export const tripTypeField = z.enum(TRIP_TYPES, complaint("field.trip_type"));

export const nightBandInputSchema = z
  .object({ from: timeField, to: timeField, paise: paiseField })
  .refine(({ from, to }) => from !== to, { path: ["to"], message: complaint("field.band_hours") })
  .refine(({ paise }) => paise > 0, { path: ["paise"], message: complaint("field.band_amount") });

/** A tariff without its city. */
export const pricesInputSchema = z
  .object({
    tripType: tripTypeField,
    packageHours: wholeNumber(0, HIRE_TERMS.hourly.maxDuration).default(0).describe("The shortest hire"),
    packagePaise: paiseField.default(0),
    extraHourPaise: paiseField.default(0).describe("Overtime is worked out from it too"),
    returnFarePaise: paiseField.default(0),
    dailyPaise: paiseField.default(0),
    allowancePaise: paiseField.default(0).describe("For each day"),
    nightBands: z
      .array(nightBandInputSchema)
      .max(MAX_NIGHT_BANDS, complaint("field.too_many", { most: MAX_NIGHT_BANDS }))
      .default([]),
    onlyIfNew: flagField.describe("Refuse it if the city has other prices for this type of trip"),
    ...openedVersionShape,
  })
  .superRefine((tariff, context) => {
    for (const name of PRICES_OF[tariff.tripType].needs.filter((each) => tariff[each] === 0))
      context.addIssue({ code: "custom", path: [name], message: REQUIRED });
  })
  .overwrite((tariff) => {
    const unused = PRICES.filter((name) => !usesPrice(tariff.tripType, name));
    return { ...tariff, ...Object.fromEntries(unused.map((name) => [name, 0])) };
  });
export type PricesInput = z.infer<typeof pricesInputSchema>;

export const tariffInputSchema = pricesInputSchema.safeExtend({ city: requiredLine(MAX_LENGTH.name) });
export type TariffInput = z.infer<typeof tariffInputSchema>;

export const nightBandsField = z.array(z.object({ from: z.string(), to: z.string(), paise: z.int() }));

export const tariffSchema = z.object({
  id: z.int(),
  city: z.string(),
  tripType: z.enum(TRIP_TYPES),
  packageHours: z.int(),
  packagePaise: z.int(),
  extraHourPaise: z.int(),
  returnFarePaise: z.int(),
  dailyPaise: z.int(),
  allowancePaise: z.int(),
  nightBands: nightBandsField,
  version: versionField,
});
export type TariffRecord = z.infer<typeof tariffSchema>;

export const tariffListSchema = z.object({ items: z.array(tariffSchema), total: z.int() });
