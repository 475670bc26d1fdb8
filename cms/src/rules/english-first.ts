import { errors } from "@strapi/utils";
import { META_TAG, PAGE, POST } from "../content-types.ts";
import { type Data, type Rule, SAVING, touchesEnglish } from "./rule.ts";

/** A post, a page or a meta tag is its English entry. A translation only rewords that, so it is never stored or live without it. */
export const keepEnglishFirst: Rule = async (strapi, call) => {
  const { uid, action, params } = call;
  if (uid !== POST && uid !== PAGE && uid !== META_TAG) return;
  const has = async (where: Data): Promise<boolean> =>
    (await strapi.db.query(uid).count({ where: { documentId: params.documentId ?? "", ...where } })) > 0;

  if (!touchesEnglish(call)) {
    if (SAVING.includes(action) && (action !== "update" || !(await has({ locale: "en" }))))
      throw new errors.ValidationError(
        "Create this in English first. Then open it, and choose the language to translate it into.",
      );
    const goesLive = action === "publish" || (action === "update" && params.status === "published");
    if (uid !== META_TAG && goesLive && !(await has({ locale: "en", publishedAt: { $notNull: true } })))
      throw new errors.ValidationError(
        `Publish the English ${uid === POST ? "post" : "page"} first. Until then, save this as a draft.`,
      );
    return;
  }

  if (action === "unpublish" || (action === "delete" && !params.locale)) params.locale = "*";
  if (action === "delete" && params.locale !== "*" && (await has({ locale: { $notIn: [params.locale].flat() } })))
    throw new errors.ValidationError(
      "This has translations, which need the English. Open it, and delete it in all locales.",
    );
};
