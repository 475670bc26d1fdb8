import type { Core } from "@strapi/strapi";
import { POST } from "../content-types.ts";
import { MAX_POST_BYTES } from "../shared.ts";
import {
  type Call,
  checkImageUrl,
  type Data,
  invalidField,
  isTaken,
  type Rule,
  SAVING,
  textOf,
  touchesEnglish,
} from "./rule.ts";

const MAX_SLUG_CHARACTERS = 95;

/** Lower case, with hyphens for spaces: how a category or tag appears in an address. */
function keyOf(name: unknown): string {
  return textOf(name).normalize("NFC").toLowerCase().replace(/\s+/g, "-");
}

/** Keeps the letters of any script, with the marks that belong to them. */
function slugOf(text: unknown): string {
  const kept = keyOf(text).replace(/[^\p{L}\p{M}\p{N}_-]|\p{Variation_Selector}/gu, "");
  return /[\p{L}\p{N}]/u.test(kept) ? [...kept].slice(0, MAX_SLUG_CHARACTERS).join("") : "";
}

/** A slug that the editor chose is never changed to another; one that we make gets a number, and waits for a title. */
async function chooseSlug(strapi: Core.Strapi, call: Call, data: Data, title: unknown): Promise<string | null> {
  const chosen = slugOf(data.slug);
  if (chosen && call.action !== "clone") {
    if (await isTaken(strapi, call, "slug", chosen)) throw invalidField("slug", "Another post already has this slug.");
    return chosen;
  }
  if (!chosen && !textOf(title)) return null;
  const stem = chosen || slugOf(title) || "post";
  let slug = stem;
  for (let number = 2; await isTaken(strapi, call, "slug", slug); number++) slug = `${stem}-${number}`;
  return slug;
}

export const applyPostRules: Rule = async (strapi, call) => {
  const { action, params } = call;
  if (call.uid !== POST || ![...SAVING, "publish"].includes(action)) return;
  const draftRow = { where: { documentId: params.documentId ?? "", locale: "en", publishedAt: null } };
  const draft = await strapi.db.query(POST).findOne({ ...draftRow, select: ["title", "slug", "publish_date"] });

  if (action === "publish") {
    if (draft && !draft.publish_date && touchesEnglish(call))
      await strapi.db.query(POST).update({ ...draftRow, data: { publish_date: new Date() } });
    return;
  }

  params.data ??= {};
  const { data } = params;
  const after: Data = { ...draft, ...data };
  if (Buffer.byteLength(textOf(data.content)) > MAX_POST_BYTES)
    throw invalidField("content", "A post can be at most 1 MB.");
  checkImageUrl(data, "image_url");
  if ("category" in data) data.category_key = keyOf(data.category) || null;
  if (Array.isArray(data.tags))
    data.tags = data.tags.map((tag: Data) => ("name" in tag ? { ...tag, key: keyOf(tag.name) } : tag));
  // Only the English has these. Strapi's own shared fields would carry a draft's value into another locale's live post.
  if (!touchesEnglish(call)) {
    Object.assign(data, { slug: null, publish_date: null, request_key: null });
    return;
  }

  // An untitled draft from an earlier release has a stand-in for a slug.
  if (draft && !textOf(draft.title) && after.slug === draft.slug && /^post(-\d+)?$/.test(draft.slug)) data.slug = null;
  if (action !== "update" || "slug" in data || !draft?.slug)
    data.slug = await chooseSlug(strapi, call, data, after.title);
  if (action === "clone") data.request_key = null;
  // Strapi's own publishedAt is reset by every publish, so it cannot back-date or schedule.
  if (params.status === "published" && !after.publish_date) data.publish_date = new Date().toISOString();
};
