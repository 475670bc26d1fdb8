import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";

/** A driver's languages are stored as staff typed them. These are the ones that the catalogue can name. */
const KNOWN = [
  "assamese",
  "bengali",
  "bhojpuri",
  "english",
  "gujarati",
  "hindi",
  "kannada",
  "konkani",
  "malayalam",
  "marathi",
  "nepali",
  "odia",
  "punjabi",
  "tamil",
  "telugu",
  "urdu",
] as const;

export function shownLanguage(say: Say, stored: string): string {
  const known = KNOWN.find((name) => name === stored.toLowerCase());
  return known ? say(phrase(`profile.spoken.${known}`)) : stored;
}

/** The reverse, so that a language can be typed as it is shown. */
export function storedLanguage(say: Say, shown: string): string {
  return KNOWN.find((name) => shownLanguage(say, name) === shown) ?? shown;
}
