import { tidyNumber } from "./tidy-text.ts";

/** Invisible characters, Latin accents, and each script's nukta, which many keyboards hide. */
const IGNORED = /\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]|\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c|\u0c3c|\u0cbc/gu;

/** What keyboards have two ways to type, and the way that is kept. */
const SPELLINGS: [RegExp, string][] = [
  [/[‘’ʼ`]/g, "'"],
  [/[“”]/g, '"'],
  // Malayalam's chillus and Bengali's khanda ta, as one letter or as a consonant and a virama.
  [/ൺ/g, "ണ്"],
  [/ൻ\u0d4d?/g, "ന്"],
  [/ർ/g, "ര്"],
  [/ൽ/g, "ല്"],
  [/ൾ/g, "ള്"],
  [/ൿ/g, "ക്"],
  [/ৎ/g, "ত্"],
  // Devanagari vowels built from parts.
  [/अ\u093e/g, "आ"],
  [/अ\u0949|आ\u0945/g, "ऑ"],
  [/अ\u0945/g, "ॲ"],
  // Urdu from an Arabic keyboard: yeh, kaf and heh.
  [/[\u064a\u0649]/g, "\u06cc"],
  [/\u0643/g, "\u06a9"],
  [/\u0647/g, "\u06c1"],
  [/\s+/g, " "],
];

function fold(text: string): string {
  const bare = tidyNumber(text).toLowerCase().normalize("NFD").replace(IGNORED, "").normalize("NFC");
  return SPELLINGS.reduce((folded, [other, kept]) => folded.replace(other, kept), bare).trim();
}

/**
 * Drops the differences that a reader cannot see or a keyboard makes, and puts each part on a line. Searchable text is
 * stored like this, so a change here needs a migration that folds it again.
 */
export function foldForSearch(...parts: string[]): string {
  return parts.map(fold).join("\n");
}
