import { toDateField } from "./india-time.ts";
import { stateName } from "./states.ts";

/** Union territories with no legislature, where UTGST takes the place of SGST. */
const UTGST_STATES = ["04", "26", "31", "35", "38", "97"];

export function stateOfGstin(gstin: string): string {
  return gstin.slice(0, 2);
}

/** Checks its form, its state and its last character, which is a checksum. */
export function isGstin(text: string): boolean {
  if (!/^\d{2}[A-Z]{5}\d{4}[A-Z][1-9A-Z][0-9A-Z]{2}$/.test(text) || !stateName(stateOfGstin(text))) return false;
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
  const date = toDateField(at);
  const first = Number(date.slice(0, 4)) - (date.slice(5) < "04" ? 1 : 0);
  return [first, first + 1].map((year) => String(year).slice(2)).join("-");
}
