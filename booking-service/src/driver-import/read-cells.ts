import type { ImportField } from "@drivesaathi/shared/import-columns";
import { DAY_MS } from "@drivesaathi/shared/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/money";
import { parseWholeAmount, toLatinDigits } from "@drivesaathi/shared/parse-amount";
import { ALL_VEHICLE_TYPES, GEARBOXES, VEHICLE_TYPES } from "@drivesaathi/shared/vehicle-types";

/** A cell's meaning, which the driver schema then checks; or why it has none. */
export type Reading = { value: unknown } | { reason: string };

const MONTHS = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
];
const EXCEL_DAY_ZERO = Date.UTC(1899, 11, 30);
const TIME_OF_DAY = /[T\s,]+\d{1,2}:\d{2}.*$/;

function isoDate(year: string, month: number, day: string): string {
  return [year.length === 2 ? `20${year}` : year, String(month).padStart(2, "0"), day.padStart(2, "0")].join("-");
}

/** India writes the day first. A date that only makes sense month first is refused, which stops the whole file. */
function readDate(typed: string): Reading {
  const text = toLatinDigits(typed).replace(TIME_OF_DAY, "");
  if (/^[3-7]\d{4}([.,]0+)?$/.test(text))
    return { value: new Date(EXCEL_DAY_ZERO + Number.parseInt(text, 10) * DAY_MS).toISOString().slice(0, 10) };
  const parts =
    /^(20\d\d)(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text
      .replace(/(?<=\d)(st|nd|rd|th)\b/gi, "")
      .split(/[\s,./-]+/)
      .filter(Boolean);
  const [first = "", second = "", third = ""] = parts;
  const named = (word: string): number =>
    word.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(word.toLowerCase())) + 1;
  const [year, month, day] = /^\d{4}$/.test(first)
    ? [first, second, third]
    : named(first)
      ? [third, first, second]
      : [third, second, first];

  if (Number(month) > 12 && Number(day) <= 12) {
    return {
      reason: `"${typed}" has the month first, so the file's other dates may too. Write them day first, as 25/03/2035.`,
    };
  }
  const value = isoDate(year, named(month) || Number(month), day);
  const isReal =
    parts.length === 3 &&
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    !Number.isNaN(Date.parse(value)) &&
    new Date(value).toISOString().startsWith(value);
  return isReal ? { value } : { reason: `"${typed}" is not a date. Write it day first, as 25/03/2035.` };
}

function readPhone(typed: string): Reading {
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(typed)) {
    return {
      reason: `The spreadsheet has shortened this number to ${typed}. Format the column as text, and type it again.`,
    };
  }
  return {
    value: toLatinDigits(typed)
      .replace(/[.,]0{1,2}$/, "")
      .replaceAll(",", ""),
  };
}

function readRate(typed: string): Reading {
  const amount = parseWholeAmount(typed);
  return "value" in amount ? { value: amount.value * PAISE_PER_RUPEE } : amount;
}

const readYears = (typed: string): Reading => parseWholeAmount(typed.replace(/\s*(years?|yrs?\.?)$/i, ""));
const itemsOf = (typed: string): string[] =>
  [...new Set(typed.split(/[,;/|\n]/).map((item) => item.trim()))].filter(Boolean);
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

function readText(typed: string): Reading {
  if (/\?{3}|\ufffd/.test(typed))
    return { reason: "Some letters were lost when the file was saved. Save it as CSV UTF-8 or xlsx." };
  return { value: typed };
}

export const CELL_READERS: Record<ImportField, (typed: string) => Reading> = {
  name: readText,
  age: readYears,
  city: readText,
  phone: readPhone,
  experienceYears: readYears,
  hourlyRatePaise: readRate,
  dailyRatePaise: readRate,
  languages: (typed) => ({ value: itemsOf(typed) }),
  vehicleTypes: readChoices([...VEHICLE_TYPES, ALL_VEHICLE_TYPES], { all: [ALL_VEHICLE_TYPES] }),
  gearboxes: readChoices(GEARBOXES, { both: GEARBOXES }),
  description: readText,
  licenceNumber: (typed) => ({ value: typed }),
  licenceExpiresOn: readDate,
};

/** Takes off what spreadsheets and people put round a value, and gives "" for the ways of writing "nothing". */
export function tidyCell(cell = ""): string {
  const text = cell
    .normalize("NFC")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[^\S\n\r]+/g, " ")
    .trim()
    .replace(/^="(.*)"$|^'(?=[\d+])/, "$1");
  return /^(-+|–|—|n\/?a|#n\/a|null|nil|none|nan)$/i.test(text) ? "" : text;
}
