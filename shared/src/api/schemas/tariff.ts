import { z } from "zod";
import { HIRE_TERMS } from "../../domain/hire.ts";
import { MAX_LENGTH } from "../../domain/limits.ts";
import type { TripType } from "../../domain/tariff.ts";
import { TRIP_TYPES } from "../../domain/tariff.ts";
import { paiseField } from "./bill.ts";
import { complaint, REQUIRED, requiredLine, timeField, wholeNumber } from "./fields.ts";
import { openedVersionShape, versionField } from "./version.ts";

export const tripTypeField = z.enum(TRIP_TYPES, complaint("field.trip_type"));

export const MAX_NIGHT_BANDS = 3;

const bandInputSchema = z
  .object({ from: timeField, to: timeField, paise: paiseField })
  .refine(({ from, to }) => from !== to, complaint("field.band_hours"))
  .refine(({ paise }) => paise > 0, complaint("field.band_amount"));

const PRICES = [
  "packageHours",
  "packagePaise",
  "extraHourPaise",
  "returnFarePaise",
  "dailyPaise",
  "allowancePaise",
] as const;
type Price = (typeof PRICES)[number];

const PACKAGE: Price[] = ["packageHours", "packagePaise", "extraHourPaise"];
const PRICES_OF: Record<TripType, { needs: Price[]; mayHave: Price[] }> = {
  local: { needs: PACKAGE, mayHave: [] },
  one_way: { needs: PACKAGE, mayHave: ["returnFarePaise"] },
  outstation: { needs: ["dailyPaise"], mayHave: ["allowancePaise", "extraHourPaise"] },
};

export const tariffInputSchema = z
  .object({
    city: requiredLine(MAX_LENGTH.name),
    tripType: tripTypeField,
    packageHours: wholeNumber(0, HIRE_TERMS.hourly.maxDuration).default(0).describe("The shortest hire"),
    packagePaise: paiseField.default(0),
    extraHourPaise: paiseField.default(0).describe("Overtime is worked out from it too"),
    returnFarePaise: paiseField.default(0),
    dailyPaise: paiseField.default(0),
    allowancePaise: paiseField.default(0).describe("For each day"),
    nightBands: z
      .array(bandInputSchema)
      .max(MAX_NIGHT_BANDS, complaint("field.too_many", { most: MAX_NIGHT_BANDS }))
      .default([]),
    ...openedVersionShape,
  })
  .superRefine((tariff, context) => {
    for (const name of PRICES_OF[tariff.tripType].needs.filter((each) => tariff[each] === 0))
      context.addIssue({ code: "custom", path: [name], message: REQUIRED });
  })
  .overwrite((tariff) => {
    const { needs = [], mayHave = [] } = PRICES_OF[tariff.tripType] ?? {};
    const unused = PRICES.filter((name) => !needs.includes(name) && !mayHave.includes(name));
    return { ...tariff, ...Object.fromEntries(unused.map((name) => [name, 0])) };
  });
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
