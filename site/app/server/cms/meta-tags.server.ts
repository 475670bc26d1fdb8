import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { z } from "zod";
import { contentCache } from "~/server/cache/content-cache.server.ts";
import { PAGE_PATIENCE_MS } from "~/server/cache/last-good-cache.server.ts";
import { orNull, type Reply } from "~/server/reply.server.ts";
import { callCms } from "./call.server.ts";
import { ADMIN_PAGE_SIZE, matching, one, text } from "./envelopes.server.ts";
import { readAll, readPage } from "./read-pages.server.ts";

const META_TAGS = "/api/meta-tags";
const MOST_TAGS = 5000;
const BY_PATH = { sort: ["page_path:asc"] };

export type MetaTagFields = Record<
  "pagePath" | "title" | "description" | "keywords" | "ogTitle" | "ogDescription" | "ogImageUrl",
  string
>;
export type MetaTag = MetaTagFields & { id: string; updatedAt: string };

const metaTagSchema: z.ZodType<MetaTag> = z
  .object({
    documentId: z.string(),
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

/** All of them at once, so that every page has its tags during an outage, visited before or not. */
export function loadMetaTags(patienceMs?: number): Promise<Reply<MetaTag[]>> {
  return contentCache.read("meta tags", () => readAll(META_TAGS, metaTagSchema, BY_PATH, MOST_TAGS), { patienceMs });
}

/** Field by field: the tags for this very path, else those for its pattern. */
export async function metaTagFor(pathname: string): Promise<MetaTag | null> {
  const tags = orNull(await loadMetaTags(PAGE_PATIENCE_MS)) ?? [];
  const path = decodeURI(pathname)
    .toLowerCase()
    .replace(/(.)\/+$/, "$1");
  const pattern = path.replace(/^\/blog\/[^/]+$/, "/blog/:postId").replace(/^\/book\/[^/]+$/, "/book/:driverId");
  const [own, shared] = [path, pattern].map((wanted) => tags.find((tag) => tag.pagePath === wanted));
  if (!own || !shared) return own ?? shared ?? null;
  return { ...shared, ...Object.fromEntries(Object.entries(own).filter(([, value]) => value)) };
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
