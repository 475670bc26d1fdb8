import type { Core } from "@strapi/strapi";
import { FOOTER, PAGE } from "../content-types.ts";
import {
  faultOfPagePath,
  HTML_FIELDS,
  isCityPath,
  isToken,
  MAX_POST_BYTES,
  TOKEN_PATTERN,
  TOKENS,
  tidyPagePath,
} from "../shared.ts";
import { type Call, type Data, invalidField, isTaken, type Rule, SAVING, textOf, touchesEnglish } from "./rule.ts";

const LINK = /^(\/(?![/\\])|https:\/\/\S|mailto:\S|tel:\S)\S*$/;
const LINKED_IMAGE = /<img\b[^<>]*\bsrc\s*=\s*["']?(https?:)?\/\//i;

function faultOfText(name: string, text: string): string | undefined {
  if (Buffer.byteLength(text) > MAX_POST_BYTES) return "A text can be at most 1 MB.";
  if (name === "link" && text && !LINK.test(text))
    return "Enter a path such as /book, or an https, tel or mailto address.";
  if (HTML_FIELDS.includes(name) && LINKED_IMAGE.test(text))
    return "A page cannot show a picture from another site. Upload it instead.";
  const [unknown] = [...text.matchAll(TOKEN_PATTERN)].find(([, token = ""]) => !isToken(token)) ?? [];
  const known = Object.keys(TOKENS).map((token) => `{${token}}`);
  return unknown && `${unknown} is not a token. The tokens are ${known.join(", ")}.`;
}

/** Goes through every block and item, and names a field at fault by its whole path. */
function checkTexts(fields: object, parent = ""): void {
  for (const [name, value] of Object.entries(fields)) {
    const fault = typeof value === "string" && faultOfText(name, value);
    if (fault) throw invalidField(parent + name, fault);
    if (value instanceof Object && name !== "image") checkTexts(value, `${parent}${name}.`);
  }
}

async function checkPath(strapi: Core.Strapi, call: Call, typed: string): Promise<string> {
  if (!typed) throw invalidField("path", "Enter a path such as /about-us.");
  const path = tidyPagePath(typed);
  const fault = faultOfPagePath(path);
  if (fault) throw invalidField("path", fault);
  if (await isTaken(strapi, call, "path", path)) throw invalidField("path", "Another page already has this path.");
  return path;
}

function checkBookingBoxes({ blocks, path }: Data): void {
  const boxes = Array.isArray(blocks)
    ? blocks.filter((block: Data | null) => block?.__component === "blocks.booking" || block?.booking).length
    : 0;
  if (boxes > 0 && isCityPath(textOf(path))) throw invalidField("blocks", "A city's page already has a booking box.");
  if (boxes > 1) throw invalidField("blocks", "A page can have only one booking box, counting that of a banner.");
}

export const applyPageRules: Rule = async (strapi, call) => {
  const { uid, action, params } = call;
  if ((uid !== PAGE && uid !== FOOTER) || !SAVING.includes(action)) return;
  const data = params.data ?? {};
  // Only the English has these. As Strapi's own shared fields, a translator's save would move the page.
  if (uid === PAGE && !touchesEnglish(call)) Object.assign(data, { path: null, inMenu: false, inFooter: false });
  else if (uid === PAGE && (action !== "update" || "path" in data))
    data.path = await checkPath(strapi, call, textOf(data.path));
  checkTexts(data);
  checkBookingBoxes(data);
};
