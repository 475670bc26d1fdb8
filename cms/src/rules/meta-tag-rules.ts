import { META_TAG } from "../content-types.ts";
import { checkImageUrl, invalidField, isTaken, type Rule, SAVING, textOf, touchesEnglish } from "./rule.ts";

/** "blog/{slug}/" and "/blog/:postId" mean the same pages, and are stored the same way. */
function tidyPath(typed: string): string {
  return `/${typed.toLowerCase().replace(/^\/+|\/+$/g, "")}`
    .replace(/^\/blog\/(:\w+|\{\w+\})$/, "/blog/:postId")
    .replace(/^\/book\/(:\w+|\{\w+\})$/, "/book/:driverId")
    .replace(/^\/drivers\/(:\w+|\{\w+\})\/reviews$/, "/drivers/:driverId/reviews")
    .replace(/^\/drivers-in\/(:\w+|\{\w+\})$/, "/drivers-in/:city");
}

export const applyMetaTagRules: Rule = async (strapi, call) => {
  const { data } = call.params;
  if (call.uid !== META_TAG || !SAVING.includes(call.action) || !data) return;
  checkImageUrl(data, "og_image_url");
  if ("keywords" in data) data.keywords = textOf(data.keywords) || null;
  // Strapi gives a translation the path of the English.
  if (!touchesEnglish(call)) delete data.page_path;
  if (call.action === "update" && !("page_path" in data)) return;

  const typed = textOf(data.page_path);
  if (!typed || /[\s?#]|:\/\//.test(typed)) throw invalidField("page_path", "Enter a path such as /drivers.");
  const path = tidyPath(typed);
  if (await isTaken(strapi, call, "page_path", path))
    throw invalidField("page_path", "This page already has meta tags.");
  data.page_path = path;
};
