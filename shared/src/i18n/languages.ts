/** Each as its own readers call it, and as staff do. */
export const LANGUAGE_NAMES = {
  en: { own: "English", english: "English" },
  hi: { own: "हिन्दी", english: "Hindi" },
  mr: { own: "मराठी", english: "Marathi" },
  ta: { own: "தமிழ்", english: "Tamil" },
  te: { own: "తెలుగు", english: "Telugu" },
  kn: { own: "ಕನ್ನಡ", english: "Kannada" },
  bn: { own: "বাংলা", english: "Bengali" },
  xx: { own: "Ƥšéûðö", english: "Pseudo" },
};
export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** English with every letter accented, so that text which bypasses the catalogue stands out. Only the API offers it. */
export const PSEUDO_LANGUAGE = "xx";

/** Those that have PO files beside the English ones. */
export const TRANSLATED_LANGUAGES = LANGUAGES.filter((language) => language !== "en" && language !== PSEUDO_LANGUAGE);

export function isLanguage(text: unknown): text is Language {
  return LANGUAGES.includes(text as Language);
}

/** For `lang` and `hreflang`. */
export function languageTag(language: Language): string {
  return language === PSEUDO_LANGUAGE ? "en-XA" : `${language}-IN`;
}

/** The versions of a page that search engines are told of, when these are offered beside English. */
export function hreflangsOf(offered: Language[]): [hreflang: string, language: Language][] {
  if (offered.length === 0) return [];
  const all: Language[] = ["en", ...offered];
  return [...all.map((language): [string, Language] => [languageTag(language), language]), ["x-default", "en"]];
}

/** English has no prefix, and the home page of any other is its prefix alone. */
export function pathIn(language: Language, path: string): string {
  return language === "en" ? path : `/${language}${path.replace(/^\/(?=$|[?#])/, "")}`;
}

/** The reverse of `pathIn`. */
export function splitLanguage(address: string): { language: Language; path: string } {
  const [, prefix, rest] = /^\/([a-z]{2})(?:\/|(?=\?|$))(.*)$/s.exec(address) ?? [];
  return isLanguage(prefix) && prefix !== "en"
    ? { language: prefix, path: `/${rest}` }
    : { language: "en", path: address };
}

/** What someone reads, given their choice. English stands in for a language that the firm no longer offers. */
export function languageAmong(offered: Language[], chosen: Language | null | undefined): Language {
  return chosen && offered.includes(chosen) ? chosen : "en";
}
