import { MESSAGES } from "../i18n/compiled/en.ts";
import { english } from "../i18n/english.ts";
import type { Code } from "../i18n/phrase.ts";
import type { Say } from "../i18n/words.ts";
import { TOKENS } from "./tokens.ts";

const COMMON_CODES = [
  "common.home",
  "common.how_it_works",
  "common.faq",
  "common.terms",
  "common.privacy",
  "common.refund",
  "common.footer_text",
] as const;

export type WordingCode = Extract<Code, `wording.${string}`> | (typeof COMMON_CODES)[number];

/** In these messages a placeholder is a token, which stays in the text until a page is shown. */
const values = Object.fromEntries(Object.keys(TOKENS).map((name) => [name, `{${name}}`]));

export function wording(code: WordingCode): string {
  return english({ code, values });
}

const CODES = [
  ...Object.keys(MESSAGES).filter((code) => code.startsWith("wording.")),
  ...COMMON_CODES,
] as WordingCode[];
const CODE_OF_TEXT = new Map(CODES.map((code) => [wording(code), code]));

/** Only a text that is still exactly the built-in English is translated, so a rewritten one never shows stale words. */
export function translateIfBuiltIn(text: string, say: Say): string {
  const code = CODE_OF_TEXT.get(text);
  return code ? say({ code, values }) : text;
}
