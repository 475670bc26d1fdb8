import { FORMER_SLUG, POST } from "../content-types.ts";
import { type Rule, touchesEnglish } from "./rule.ts";

/**
 * Before a live post is replaced or taken down, notes that its address was this post's. The site looks here only when
 * no live post has a slug, and takes the newest note, so it is right even if this write fails or keeps the slug.
 */
export const rememberSlug: Rule = async (strapi, call) => {
  const { uid, action, params } = call;
  const endsLiveVersion =
    ["publish", "unpublish", "delete"].includes(action) || (action === "update" && params.status === "published");
  if (uid !== POST || !endsLiveVersion || !touchesEnglish(call)) return;
  const post_id = params.documentId ?? "";
  const isLive = { publishedAt: { $notNull: true }, publish_date: { $lte: new Date() } };
  const live = await strapi.db
    .query(POST)
    .findOne({ where: { documentId: post_id, locale: "en", ...isLive }, select: ["slug"] });
  if (!live?.slug) return;
  const newest = await strapi.db.query(FORMER_SLUG).findOne({ where: { slug: live.slug }, orderBy: { id: "desc" } });
  if (newest?.post_id !== post_id) await strapi.documents(FORMER_SLUG).create({ data: { slug: live.slug, post_id } });
};
