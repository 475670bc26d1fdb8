import { type DriverDetails, driverDetailsSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { parseWholeAmount } from "@drivesaathi/shared/domain/parse-amount";
import { ALL_VEHICLE_TYPES, GEARBOXES, VEHICLE_TYPES } from "@drivesaathi/shared/domain/vehicle-types";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { tidyNumber } from "@drivesaathi/shared/text/tidy-text";
import type { LayoutOf, Reading } from "../../platform/import/layout.ts";
import { PHONE_CELL, readLine, readText } from "../../platform/import/read-cells.ts";
import { readDate } from "../../platform/import/read-dates.ts";

export type DriverCells = Partial<DriverDetails> & Pick<DriverDetails, "name" | "age" | "city" | "experienceYears">;

/** `unit` is the column's own, as in "300/hr". Any other is refused, as the rates may be in each other's columns. */
function readRate(unit: RegExp): (typed: string) => Reading {
  return (typed) => {
    const amount = parseWholeAmount(typed.replace(unit, ""));
    return "value" in amount ? { value: amount.value * PAISE_PER_RUPEE } : amount;
  };
}

/** A percentage that has lost its format is a fraction. */
function readShare(typed: string): Reading {
  const text = tidyNumber(typed);
  if (/^1([.,]0+)?$/.test(text)) return { reason: phrase("import.share", { typed }) };
  const hundredths = /^0[.,](\d\d?)$/.exec(text)?.[1];
  return parseWholeAmount(hundredths?.padEnd(2, "0") ?? text.replace(/ ?%$/, ""));
}

const readYears = (typed: string): Reading => parseWholeAmount(typed.replace(/ ?\+? ?(?:years?|yrs?\.?)? ?\+?$/i, ""));
const itemsOf = (typed: string): string[] =>
  [...new Set(typed.split(/[,;/|\n&+]| (?:and|और) /i).map((item) => item.trim()))].filter(Boolean);

/** A list whose items are given the spelling of the choices that they name. */
function readChoices(
  choices: readonly string[],
  shorthands: Record<string, readonly string[]>,
): (typed: string) => Reading {
  const meanings = new Map<string, readonly string[]>([
    ...choices.map((choice) => [choice.toLowerCase(), [choice]] as const),
    ...Object.entries(shorthands),
  ]);
  return (typed) => ({
    value: [...new Set(itemsOf(typed).flatMap((item) => meanings.get(item.toLowerCase()) ?? item))],
  });
}

export const DRIVER_LAYOUT: LayoutOf<"drivers", DriverCells> = {
  kind: "drivers",
  schema: driverDetailsSchema,
  emptyInTotals: "city",
  cells: {
    name: { read: readLine, names: ["drivername", "fullname", "driver"], likely: /^(nameof(the)?driver|driversname)$/ },
    age: { read: readYears, likely: /^age(in)?(years|yrs)$/ },
    city: { read: readLine, likely: /^(base|home)city$/ },
    phone: PHONE_CELL,
    experienceYears: {
      read: readYears,
      names: ["experienceyears", "yearsofexperience"],
      likely: /^(driving|total)?exp(erience)?(in)?(years|yrs)?$/,
    },
    hourlyRatePaise: {
      read: readRate(/ ?(?:\/|per|an) ?(?:hour|hr|h)\.?$/i),
      names: ["hourly", "rateperhour"],
      likely: /^((rate|charges?)(per)?(hour|hr)|(hourly|perhour)(rate|charges?)?)(rs|inr)?$/,
    },
    dailyRatePaise: {
      read: readRate(/ ?(?:\/|per|a) ?day$/i),
      names: ["daily", "rateperday"],
      likely: /^((rate|charges?)(per)?day|(daily|perday)(rate|charges?)?)(rs|inr)?$/,
    },
    languages: {
      read: (typed) => ({ value: itemsOf(typed) }),
      names: ["language"],
      likely: /^languages?(known|spoken)$/,
    },
    vehicleTypes: {
      read: readChoices([...VEHICLE_TYPES, ALL_VEHICLE_TYPES], { all: [ALL_VEHICLE_TYPES] }),
      names: ["vehicletype", "vehicles"],
    },
    gearboxes: { read: readChoices(GEARBOXES, { both: GEARBOXES }), names: ["gearbox", "transmission"] },
    description: { read: readText },
    licenceNumber: {
      read: readLine,
      names: ["licenceno", "licence", "dlnumber", "dlno"],
      likely: /^(dl|(driving|drivers?)?licence)(no|num|number)?$/,
    },
    licenceExpiresOn: {
      read: readDate,
      names: ["licenceexpirydate", "licenceexpires", "expiry"],
      likely: /^(dl|(driving|drivers?)?licence)?(valid(till|until|upto|to|ity)|expir(y|es|ation)(date|on)?|expdate)$/,
    },
    sharePercent: { read: readShare, likely: /^(drivers?)?share(percent|percentage)?$/ },
  },
};
