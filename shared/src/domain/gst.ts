import { addMonths, lightFormat } from "date-fns";
import { indiaDate } from "./india-time.ts";
import { ABROAD, stateName } from "./states.ts";

/** Union territories with no legislature, where UTGST takes the place of SGST. */
const UTGST_STATES = ["04", "26", "31", "35", "38", "97"];

/** Daman and Diu before its merger, Andhra Pradesh before its division, and suppliers abroad, whom the Centre registers. */
const STATE_OF_PREFIX: Record<string, string> = { "25": "26", "28": "37", "99": ABROAD };

/** Built on a PAN, or on the TAN of a tax deductor or a government department. */
const RESIDENT = /^\d{2}[A-Z]{4}[0-9A-Z]\d{4}[A-Z][0-9A-Z]{3}$/;
/** A year, a country and a serial: embassies and UN bodies (UIN), non-residents, and online services from abroad. */
const FOREIGN = /^\d{4}[A-Z]{3}\d{5}[A-Z]{2}[0-9A-Z]$/;

export function stateOfGstin(gstin: string): string {
  const prefix = gstin.slice(0, 2);
  return STATE_OF_PREFIX[prefix] ?? prefix;
}

/** Checks its form, its state and its last character, which is a checksum. */
export function isGstin(text: string): boolean {
  if (!(RESIDENT.test(text) || FOREIGN.test(text)) || !stateName(stateOfGstin(text))) return false;
  const sum = [...text.slice(0, 14)]
    .map((character, index) => Number.parseInt(character, 36) * (index % 2 ? 2 : 1))
    .reduce((total, product) => total + Math.floor(product / 36) + (product % 36), 0);
  return Number.parseInt(text.slice(14), 36) === (36 - (sum % 36)) % 36;
}

export interface TaxSplit {
  taxablePaise: number;
  taxes: { name: "CGST" | "SGST" | "UTGST" | "IGST"; percent: number; paise: number }[];
}

/** Takes the tax out of an amount that includes it. Rounding goes to the taxable value, so the parts add up exactly. */
export function splitTax(
  inclusivePaise: number,
  ratePercent: number,
  ownState: string,
  placeOfSupply: string,
): TaxSplit {
  const local = ["CGST", UTGST_STATES.includes(ownState) ? "UTGST" : "SGST"] as const;
  const names = ownState === placeOfSupply ? local : (["IGST"] as const);
  const percent = ratePercent / names.length;
  const paise = Math.round((inclusivePaise * percent) / (100 + ratePercent));
  return {
    taxablePaise: inclusivePaise - paise * names.length,
    taxes: names.map((name) => ({ name, percent, paise })),
  };
}

/** "27-28" from the first instant of 1 April 2027 in India. */
export function financialYear(at: number): string {
  // Three months before any day of it is in the year that it began, and nine months after is in the year that it ends.
  return [-3, 9].map((months) => lightFormat(addMonths(indiaDate(at), months), "yy")).join("-");
}
