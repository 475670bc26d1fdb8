import { type Phrase, phrase } from "../i18n/phrase.ts";
import { tidyNumber } from "../text/tidy-text.ts";
import { PAISE_PER_RUPEE } from "./money.ts";

const CURRENCY = /^(?:₹|rs\.?|inr|\?)\s*|\s*(?:₹|rs\.?|inr|rupees|\/-)$/gi;
const URDU_DECIMAL_POINT = "\u066b";
const GROUPED = /^\d{1,3}(?:[,\s'’]\d{2})*(?:[,\s'’]\d{3})+$|^\d+$/;

/**
 * Reads an amount as people and spreadsheets write it: "2000", "₹2,000", "Rs. 2 000/-", "2000.00", "2.000,00".
 * A "?" in front is what a file saved without Unicode makes of ₹.
 */
export function parsePaise(typed: string): { value: number } | { reason: Phrase } {
  const text = tidyNumber(typed).replace(URDU_DECIMAL_POINT, ".").replace(CURRENCY, "").replace(CURRENCY, "");
  if (/^\d{1,3}\.\d{3}$/.test(text)) {
    return {
      reason: phrase("field.amount_ambiguous", { typed, small: Number(text), large: text.replace(".", "") }),
    };
  }
  const [, whole = text, mark, fraction = ""] = /^(.*)([.,])(\d{1,2})$/.exec(text) ?? [];
  const digits = mark === "," ? whole.replaceAll(".", ",") : whole;
  if (!GROUPED.test(digits)) return { reason: phrase("field.not_a_number", { typed }) };
  return { value: Number(digits.replace(/\D/g, "") + fraction.padEnd(2, "0")) };
}

export function parseWholeAmount(typed: string): { value: number } | { reason: Phrase } {
  const paise = parsePaise(typed);
  if ("reason" in paise) return paise;
  const value = paise.value / PAISE_PER_RUPEE;
  return Number.isInteger(value) ? { value } : { reason: phrase("field.not_whole", { typed }) };
}
