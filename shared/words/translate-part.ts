import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import Po from "pofile";

type Item = Po["items"][number];

const textOf = (item: Item): string => item.msgstr[0] ?? "";

export function compile(item: Item): CompiledMessage {
  return compileMessageOrThrow(textOf(item));
}

/** The values and the markup of a message, those inside a plural or a select included. */
function placeholdersIn(tokens: unknown): string[] {
  if (!Array.isArray(tokens)) return [];
  return tokens.flatMap((token) =>
    typeof token === "string"
      ? (token.match(/<[^>]+>/g) ?? [])
      : [`{${token[0]}}`, ...Object.values(token[2] ?? {}).flatMap(placeholdersIn)],
  );
}

const listPlaceholders = (item: Item): string => [...new Set(placeholdersIn(compile(item)))].sort().join(" ") || "none";

/** Why a translation cannot be used, if it cannot. */
export function faultOf(translation: Item, source: Item): string | undefined {
  if (!textOf(translation).trim()) return "is not translated";
  if (translation.flags.fuzzy) return "is marked fuzzy, as its English has changed";
  try {
    const [has, needs] = [listPlaceholders(translation), listPlaceholders(source)];
    return has === needs ? undefined : `has the placeholders ${has}, and needs ${needs}`;
  } catch (error) {
    return `cannot be read: ${String(error).split("\n")[0]}`;
  }
}

/** Gives a translation the entries of its source, in order, each with its English as a note to the translator. */
export function followSource(translation: Po, source: Po, language: string): Po {
  const earlier = new Map(translation.items.map((item) => [item.msgid, item]));
  const items = source.items.map((original) => {
    const item = earlier.get(original.msgid) ?? Object.assign(new Po.Item(), { msgid: original.msgid, msgstr: [""] });
    const english = textOf(original).replaceAll("\n", "\\n").trim();
    const [translatedFrom = english] = item.extractedComments;
    if (translatedFrom !== english && textOf(item)) item.flags.fuzzy = true;
    return Object.assign(item, { extractedComments: [english, ...original.extractedComments] });
  });
  // pofile makes up an empty value for each usual header, and without its Content-Type a file is not read as UTF-8.
  const filled = [source, translation].flatMap(({ headers }) => Object.entries(headers).filter(([, value]) => value));
  const headers = { ...Object.fromEntries(filled), Language: language };
  return Object.assign(translation, { items, comments: source.comments, headers, headerOrder: [] });
}
