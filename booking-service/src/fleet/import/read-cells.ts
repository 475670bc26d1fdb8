import type { ImportField } from "@drivesaathi/shared/domain/import-columns";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { parseWholeAmount } from "@drivesaathi/shared/domain/parse-amount";
import { ALL_VEHICLE_TYPES, GEARBOXES, VEHICLE_TYPES } from "@drivesaathi/shared/domain/vehicle-types";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { tidyNumber, tidyText } from "@drivesaathi/shared/text/tidy-text";
import { addDays, eachMonthOfInterval, format, getYear, isValid, lightFormat, parse, parseISO } from "date-fns";

/** A cell's meaning, which the driver schema then checks; or why it has none. */
type Reading = { value: unknown } | { reason: Phrase };

const MONTHS = eachMonthOfInterval({ start: parseISO("2000-01"), end: parseISO("2000-12") }).map((month) =>
  format(month, "MMMM").toLowerCase(),
);
// A cell's date has no zone, so it is read and written in the machine's.
const EXCEL_DAY_ZERO = parseISO("1899-12-30");
/** No licence runs to the 2060s yet, so a short year from here on may be of the last century. */
const DOUBTFUL_SHORT_YEAR = 60;
const ISO_DATE = "yyyy-MM-dd";
const TIME_OF_DAY = /[T\s,]+\d{1,2}:\d{2}.*$/;

/** From 1, for three or more of the first letters of a month's name; 0 for any other word. */
function named(word: string): number {
  return word.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(word.toLowerCase())) + 1;
}

/** India writes the day first. A date that only makes sense month first is refused, which stops the whole file. */
function readDate(typed: string): Reading {
  const text = tidyNumber(typed).replace(TIME_OF_DAY, "");
  if (/^[3-7]\d{4}([.,]0+)?$/.test(text))
    return { value: lightFormat(addDays(EXCEL_DAY_ZERO, Number.parseInt(text, 10)), ISO_DATE) };
  const parts =
    /^(20\d\d)(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text
      .replace(/(?<=\d)(st|nd|rd|th)\b/gi, "")
      .split(/[\s,./-]+/)
      .filter(Boolean);
  const [first = "", second = "", third = ""] = parts;
  const [year, month, day] = /^\d{4}$/.test(first)
    ? [first, second, third]
    : named(first)
      ? [third, first, second]
      : [third, second, first];

  if (Number(month) > 12 && Number(day) <= 12) {
    return {
      reason: phrase("import.month_first", { typed }),
    };
  }
  const fullYear = year.length === 2 ? `20${year}` : year;
  const date = parse(`${fullYear} ${named(month) || Number(month)} ${day}`, "u M d", EXCEL_DAY_ZERO);
  const isReal = parts.length === 3 && /^\d{4}$/.test(fullYear) && isValid(date);
  if (!isReal) return { reason: phrase("import.not_a_date", { typed }) };
  if (year.length === 2 && Number(year) >= DOUBTFUL_SHORT_YEAR)
    return { reason: phrase("import.short_year", { typed, year }) };
  if (getYear(date) < 2000) return { reason: phrase("import.old_year", { year }) };
  return { value: lightFormat(date, ISO_DATE) };
}

function readPhone(typed: string): Reading {
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(typed)) {
    return {
      reason: phrase("import.shortened_number", { typed }),
    };
  }
  return {
    value: tidyNumber(typed)
      .replace(/[.,]0{1,2}$/, "")
      .replaceAll(",", ""),
  };
}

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

function readText(typed: string): Reading {
  if (/\?{3}|\ufffd/.test(typed)) return { reason: phrase("import.lost_letters") };
  return { value: typed };
}

/** People break a long name over two lines of its cell. */
const readLine = (typed: string): Reading => readText(typed.replace(/ ?\n\s*/g, " "));

const CELL_READERS: Record<ImportField, (typed: string) => Reading> = {
  name: readLine,
  age: readYears,
  city: readLine,
  phone: readPhone,
  experienceYears: readYears,
  hourlyRatePaise: readRate(/ ?(?:\/|per|an) ?(?:hour|hr|h)\.?$/i),
  dailyRatePaise: readRate(/ ?(?:\/|per|a) ?day$/i),
  languages: (typed) => ({ value: itemsOf(typed) }),
  vehicleTypes: readChoices([...VEHICLE_TYPES, ALL_VEHICLE_TYPES], { all: [ALL_VEHICLE_TYPES] }),
  gearboxes: readChoices(GEARBOXES, { both: GEARBOXES }),
  description: readText,
  licenceNumber: readLine,
  licenceExpiresOn: readDate,
  sharePercent: readShare,
};

/** Stands for a formula that was saved without its result, as programs that write workbooks do. */
export const NO_RESULT = "#NO RESULT";
const SPREADSHEET_ERROR = /^(?:#(?:NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}|#{3,})$/;

export function readCell(field: ImportField, typed: string): Reading {
  if (typed === NO_RESULT) return { reason: phrase("import.no_result") };
  if (SPREADSHEET_ERROR.test(typed)) return { reason: phrase("import.error_cell", { typed }) };
  return CELL_READERS[field](typed);
}

/** A spreadsheet shows 15 digits: to it, 400 × 1.1 is 440 and not 440.00000000000006. */
export function asShown(number: number): string {
  return String(Number(number.toPrecision(15)));
}

/** Takes off what spreadsheets and people put round a value, and gives "" for the ways of writing "nothing". */
export function tidyCell(cell = ""): string {
  const text = tidyText(cell)
    .replace(/[^\S\n]+/g, " ")
    .replace(/^="(.*)"$|^'(?=[\d+])/, "$1")
    .replace(/^\d+\.\d{10,}$/, (number) => asShown(Number(number)));
  return /^(-+|–|—|n\/?a|#n\/a|null|nil|none|nan)$/i.test(text) ? "" : text;
}
