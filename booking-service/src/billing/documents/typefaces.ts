import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create as readFont } from "fontkit";

const packages = createRequire(import.meta.url);

export type Weight = "400Regular" | "700Bold";

/** It has Latin, Devanagari, digits, punctuation and ₹. */
export const MAIN_TYPEFACE = "Mukta";
export const URDU_TYPEFACE = "NotoNaskhArabic";

/** The other scripts of India's scheduled languages, by the typeface that has each. */
const OTHER_TYPEFACES: [typeface: string, letters: RegExp][] = [
  ["NotoSansBengali", /\p{Script=Bengali}/u],
  ["NotoSansGujarati", /\p{Script=Gujarati}/u],
  ["NotoSansGurmukhi", /\p{Script=Gurmukhi}/u],
  ["NotoSansKannada", /\p{Script=Kannada}/u],
  ["NotoSansMalayalam", /\p{Script=Malayalam}/u],
  ["NotoSansMeeteiMayek", /\p{Script=Meetei_Mayek}/u],
  ["NotoSansOlChiki", /\p{Script=Ol_Chiki}/u],
  ["NotoSansOriya", /\p{Script=Oriya}/u],
  ["NotoSansTamil", /\p{Script=Tamil}/u],
  ["NotoSansTelugu", /\p{Script=Telugu}/u],
  // The whole block, because Urdu's comma and question mark belong to no one script.
  [URDU_TYPEFACE, /[\p{Script=Arabic}\u0600-\u06ff]/u],
];

/** For one letter with its marks. */
export function typefaceFor(letter: string): string {
  return OTHER_TYPEFACES.find(([, letters]) => letters.test(letter))?.[0] ?? MAIN_TYPEFACE;
}

function fontFile(typeface: string, weight: Weight): string {
  const name = typeface.replace(/\B[A-Z]/g, "-$&").toLowerCase();
  return packages.resolve(`@expo-google-fonts/${name}/${weight}/${typeface}_${weight}.ttf`);
}

const openFonts = new Map<string, unknown>();

/** Opened at its first use and then kept, as reading its tables takes longer than drawing a bill. */
export function fontOf(typeface: string, weight: Weight): string {
  const key = `${typeface} ${weight}`;
  if (!openFonts.has(key)) openFonts.set(key, readFont(readFileSync(fontFile(typeface, weight))));
  // PDFKit takes an open font wherever it takes a file's name, but its types do not say so.
  return openFonts.get(key) as string;
}
