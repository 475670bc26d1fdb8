import type { Language } from "@drivesaathi/shared/i18n/languages";
import { z } from "zod";
import { text } from "./envelopes.server.ts";

export const POSTS = "/api/blog-posts";

export interface Label {
  name: string;
  /** How it appears in an address. */
  key: string;
}

export type WordedField = "title" | "content" | "excerpt" | "category" | "tags";

export interface Post {
  id: string;
  slug: string;
  title: string;
  /** Empty in lists. */
  searchTitle: string;
  /** As stored, and empty in lists. Only `sanitisePost` makes it fit for a page. */
  content: string;
  excerpt: string;
  imageUrl: string;
  imageAlt: string;
  author: string;
  category: Label | null;
  tags: Label[];
  publishedAt: string | null;
  updatedAt: string;
  /** The language of each field that is not in English. */
  translated?: Partial<Record<WordedField, Language>>;
}

const image = { fields: ["url", "alternativeText"] };

export const WITHOUT_CONTENT = {
  fields: ["slug", "title", "excerpt", "image_url", "author", "category", "category_key", "publish_date", "updatedAt"],
  populate: { image },
};

export const WHOLE_POST = { populate: { image, tags: true } };

export const postSchema: z.ZodType<Post> = z
  .object({
    documentId: z.string(),
    slug: text,
    title: text,
    search_title: text,
    content: text,
    excerpt: text,
    image: z.object({ url: z.string(), alternativeText: text }).nullish(),
    image_url: text,
    author: text,
    category: text,
    category_key: text,
    tags: z.array(z.object({ name: text, key: text })).default([]),
    publish_date: z.string().nullable(),
    updatedAt: z.string(),
  })
  .transform(
    ({ documentId, search_title, image, image_url, category, category_key, tags, publish_date, ...plain }) => ({
      ...plain,
      id: documentId,
      searchTitle: search_title.trim(),
      imageUrl: image?.url ?? image_url,
      imageAlt: image?.alternativeText ?? "",
      category: category_key ? { name: category.trim(), key: category_key } : null,
      tags: tags.filter((tag, index) => tag.key && tags.findIndex(({ key }) => key === tag.key) === index),
      publishedAt: publish_date,
    }),
  );
