import type { FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { type Language, pathIn, splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { HTML_FIELDS } from "@drivesaathi/shared/pages/page";
import { translateIfBuiltIn } from "@drivesaathi/shared/pages/wording";
import escapeHtml from "escape-html";
import { sanitisePost } from "~/server/cms/sanitise-post.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { fillTokens } from "./fill-tokens.server.ts";

const NOT_WORDS = ["__component", "path", "icon", "city", "image"];

/** A stored text as it is shown: translated if it is still the built-in one, and with its tokens filled in. */
export function wordText(
  text: string,
  firm: FirmRecord,
  language: Language,
  encode?: (words: string) => string,
): string {
  const { say } = catalogueOf(language);
  return fillTokens(translateIfBuiltIn(text, say), firm, say, encode);
}

/** A link within the site stays in the reader's language, unless it names another or is to a file. */
function linkForReader(link: string): string {
  const isOpen = link.startsWith("/") && splitLanguage(link).language === "en" && !link.startsWith("/uploads/");
  return isOpen ? pathIn(currentLanguage(), link) : link;
}

function wordHtml(html: string, firm: FirmRecord, language: Language): string {
  return sanitisePost(wordText(html, firm, language, escapeHtml))
    .replace(/<p>\s*<\/p>/g, "")
    .replace(/(?<=<a [^>]*href=")[^"]*/g, linkForReader);
}

/** Words every text of a page or a block, and sanitises those that are HTML. */
export function wordFields<Fields extends object>(fields: Fields, firm: FirmRecord, language: Language): Fields {
  function word(name: string, value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item: object) => wordFields(item, firm, language));
    if (typeof value !== "string" || !value || NOT_WORDS.includes(name)) return value;
    if (name === "link") return linkForReader(value);
    return (HTML_FIELDS.includes(name) ? wordHtml : wordText)(value, firm, language);
  }
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, word(name, value)])) as Fields;
}
