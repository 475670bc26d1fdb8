import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { tidyNumber, tidyText } from "@drivesaathi/shared/text/tidy-text";
import type { CellRules, Reading } from "./layout.ts";

export function readPhone(typed: string): Reading {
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

export function readText(typed: string): Reading {
  if (/\?{3}|\ufffd/.test(typed)) return { reason: phrase("import.lost_letters") };
  return { value: typed };
}

/** People break a long name over two lines of its cell. */
export const readLine = (typed: string): Reading => readText(typed.replace(/ ?\n\s*/g, " "));

/** Gives the choice that a cell's letters spell, or else the cell, for the schema to refuse. */
export function readChoice(choices: Record<string, RegExp>): (typed: string) => Reading {
  return (typed) => {
    const letters = typed.toLowerCase().replace(/[^a-z]/g, "");
    return { value: Object.entries(choices).find(([, spellings]) => spellings.test(letters))?.[0] ?? typed };
  };
}

export const PHONE_CELL: CellRules = {
  read: readPhone,
  names: ["phonenumber", "phoneno", "mobile", "mobilenumber", "mobileno"],
  likely:
    /^((customer|client|passenger|guest)s?(phone|mobile|contact|(?=n[ou]))|contact|mob|cell|ph|whatsapp)(no|number)?$/,
};

/** Stands for a formula that was saved without its result, as programs that write workbooks do. */
export const NO_RESULT = "#NO RESULT";
const SPREADSHEET_ERROR = /^(?:#(?:NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}|#{3,})$/;

export function problemWithCell(typed: string): Reading | undefined {
  if (typed === NO_RESULT) return { reason: phrase("import.no_result") };
  if (SPREADSHEET_ERROR.test(typed)) return { reason: phrase("import.error_cell", { typed }) };
  return undefined;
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
