import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { english } from "@drivesaathi/shared/i18n/english";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { z } from "zod";
import { contentCache } from "~/server/cache/content-cache.server.ts";
import { PAGE_PATIENCE_MS } from "~/server/cache/last-good-cache.server.ts";
import { currentLanguage, say } from "~/server/language.server.ts";
import { orNull, type Reply } from "~/server/reply.server.ts";
import { callCms } from "./call.server.ts";
import { ADMIN_PAGE_SIZE, matching, one, text } from "./envelopes.server.ts";
import { readAll, readPage } from "./read-pages.server.ts";
import { patternOf } from "./tag-patterns.server.ts";

const META_TAGS = "/api/meta-tags";
const MOST_TAGS = 5000;
const BY_PATH = { sort: ["page_path:asc"] };

export type MetaTagFields = Record<
  "pagePath" | "title" | "description" | "keywords" | "ogTitle" | "ogDescription" | "ogImageUrl",
  string
>;
export type MetaTag = MetaTagFields & { id: string; locale: string; updatedAt: string };

const metaTagSchema: z.ZodType<MetaTag> = z
  .object({
    documentId: z.string(),
    locale: text,
    page_path: text,
    title: text,
    description: text,
    keywords: text,
    og_title: text,
    og_description: text,
    og_image_url: text,
    updatedAt: z.string(),
  })
  .transform(({ documentId, page_path, og_title, og_description, og_image_url, ...plain }) => ({
    ...plain,
    id: documentId,
    pagePath: page_path,
    ogTitle: og_title,
    ogDescription: og_description,
    ogImageUrl: og_image_url,
  }));

/** All of them at once, in every language, so that every page has its tags during an outage, visited before or not. */
export function loadMetaTags(patienceMs?: number): Promise<Reply<MetaTag[]>> {
  const query = { sort: ["id:asc"], locale: "*" };
  return contentCache.read("meta tags", () => readAll(META_TAGS, metaTagSchema, query, MOST_TAGS), { patienceMs });
}

/** The words of the tags that Strapi starts with. */
const STARTING_WORDS = new Map(
  (
    [
      "meta_tag.home_title",
      "meta_tag.home",
      "meta_tag.home_keywords",
      "meta_tag.drivers_title",
      "meta_tag.drivers",
      "meta_tag.driver",
      "meta_tag.how_it_works_title",
      "meta_tag.how_it_works",
      "meta_tag.blog",
      "meta_tag.post",
      "meta_tag.contact",
      "meta_tag.faq_title",
      "meta_tag.faq",
      "meta_tag.terms",
      "meta_tag.privacy",
      "meta_tag.refund",
      "common.terms",
      "common.privacy",
      "common.refund",
    ] as const
  ).map((code) => [english(phrase(code)), phrase(code)]),
);

function fromCatalogue(words: string): string | undefined {
  const known = STARTING_WORDS.get(words);
  return known && say(known);
}

/** What another language takes from English tags. Not an editor's titles, since the page has its own in that language. */
function borrowEnglish(tag: MetaTag): MetaTag {
  return {
    ...tag,
    title: fromCatalogue(tag.title) ?? "",
    ogTitle: "",
    description: fromCatalogue(tag.description) ?? tag.description,
    keywords: fromCatalogue(tag.keywords) ?? tag.keywords,
  };
}

function filledIn(tag: MetaTag | null | undefined): Partial<MetaTag> {
  return Object.fromEntries(Object.entries(tag ?? {}).filter(([, value]) => value));
}

/** Field by field: the visitor's language before English, and the tags for this very path before those for its pattern. */
export async function metaTagFor(pathname: string): Promise<MetaTag | null> {
  const tags = orNull(await loadMetaTags(PAGE_PATIENCE_MS)) ?? [];
  const path = decodeURI(pathname)
    .toLowerCase()
    .replace(/(.)\/+$/, "$1");
  function tagIn(locale: Language): MetaTag | null {
    const [own, shared] = [path, patternOf(path)].map((wanted) =>
      tags.find((tag) => tag.pagePath === wanted && tag.locale === locale),
    );
    return shared ? { ...shared, ...filledIn(own) } : (own ?? null);
  }
  const language = currentLanguage();
  const original = tagIn("en");
  if (!original || language === "en") return original;
  const translation = tagIn(language);
  const borrowed = borrowEnglish(original);
  // A card would otherwise show the English beside a translated description.
  if (translation?.description) borrowed.ogDescription = "";
  return { ...borrowed, ...filledIn(translation) };
}

export function listMetaTags(search: string | undefined, page: number): Promise<Reply<Page<MetaTag>>> {
  const filters = matching(search, ["page_path", "title", "description"]);
  return readPage(META_TAGS, metaTagSchema, { ...BY_PATH, filters }, page, ADMIN_PAGE_SIZE);
}

export function fetchMetaTag(id: string): Promise<Reply<MetaTag>> {
  return callCms("GET", `${META_TAGS}/${id}`, one(metaTagSchema));
}

export function saveMetaTag(
  id: string | undefined,
  fields: MetaTagFields & { openedVersion?: string },
): Promise<Reply<MetaTag>> {
  const { pagePath, ogTitle, ogDescription, ogImageUrl, openedVersion, ...plain } = fields;
  const data = {
    ...plain,
    page_path: pagePath,
    og_title: ogTitle,
    og_description: ogDescription,
    og_image_url: ogImageUrl,
  };
  return callCms(id ? "PUT" : "POST", id ? `${META_TAGS}/${id}` : META_TAGS, one(metaTagSchema), {
    data,
    openedVersion,
  });
}

export function deleteMetaTag(id: string): Promise<Reply<null>> {
  return callCms("DELETE", `${META_TAGS}/${id}`, z.null());
}
