import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { z } from "zod";
import { contentCache } from "~/server/cache/content-cache.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { POSTS, type Post, postSchema, WHOLE_POST, WITHOUT_CONTENT } from "./post-schema.server.ts";
import { readAll, readPage } from "./read-pages.server.ts";
import { sanitisePost } from "./sanitise-post.server.ts";
import { translatePosts } from "./translate-posts.server.ts";

// Two posts can share a date; the id keeps their order the same in the list and in Previous and Next.
const NEWEST_FIRST = ["publish_date:desc", "documentId:desc"];
const OLDEST_FIRST = ["publish_date:asc", "documentId:asc"];
const SITEMAP_LIMIT = 50_000;
const FORMER_SLUGS = "/api/former-slugs";
const WITH_TAGS = { ...WITHOUT_CONTENT, ...WHOLE_POST };

/** Every public read starts here, with the English posts, so no draft or scheduled post can slip out in any language. */
function live(filters: object, options: object = WITHOUT_CONTENT): object {
  const due = { publish_date: { $lte: new Date().toISOString() } };
  return { sort: NEWEST_FIRST, ...options, status: "published", filters: { $and: [due, filters] } };
}

export interface PostFilter {
  category?: string;
  tag?: string;
}

export function listLivePosts(
  { category, tag }: PostFilter,
  page: number,
  pageSize: number,
): Promise<Reply<Page<Post>>> {
  const filters = { category_key: category, tags: { key: tag } };
  const language = currentLanguage();
  // The page names the tag that it is filtered by.
  const fields = tag ? WITH_TAGS : WITHOUT_CONTENT;
  async function load(): Promise<Reply<Page<Post>>> {
    const list = await readPage(POSTS, postSchema, live(filters, fields), page, pageSize);
    if (!list.ok) return list;
    const items = await translatePosts(list.value.items, language, fields);
    return items.ok ? { ok: true, value: { ...list.value, items: items.value } } : items;
  }
  return contentCache.read(JSON.stringify(["posts", language, category, tag, page, pageSize]), load, {
    worthKeeping: (list) => list.total > 0 && list.page === page,
  });
}

export function listEveryLivePost(): Promise<Reply<Post[]>> {
  return contentCache.read("every post", () =>
    readAll(POSTS, postSchema, live({}, { fields: ["slug", "publish_date", "updatedAt"] }), SITEMAP_LIMIT),
  );
}

export interface Article {
  /** Its content is sanitised. */
  post: Post;
  /** The post above this one in the newest-first list. */
  previous: Post | null;
  next: Post | null;
  related: Post[];
}

/** Given the English post. */
export async function articleOf(
  post: Post,
  language: Language,
  status: "draft" | "published" = "published",
): Promise<Reply<Article>> {
  async function find(filters: object, count: number, sort = NEWEST_FIRST): Promise<Reply<Post[]>> {
    const query = live({ $and: [filters, { documentId: { $ne: post.id } }] }, { ...WITHOUT_CONTENT, sort });
    const found = await readPage(POSTS, postSchema, query, 1, count);
    return found.ok ? translatePosts(found.value.items, language, WITHOUT_CONTENT) : found;
  }
  const date = post.publishedAt ?? new Date().toISOString();
  const beyond = (side: "$gt" | "$lt"): object => ({
    $or: [{ publish_date: { [side]: date } }, { publish_date: date, documentId: { [side]: post.id } }],
  });

  const [own, newer, older, related] = await Promise.all([
    translatePosts([post], language, WHOLE_POST, status),
    find(beyond("$gt"), 1, OLDEST_FIRST),
    find(beyond("$lt"), 1),
    post.category && find({ category_key: post.category.key }, 2),
  ]);
  if (!own.ok) return own;
  if (!newer.ok) return newer;
  if (!older.ok) return older;
  if (related && !related.ok) return related;
  const [shown = post] = own.value;
  const neighbours = { previous: newer.value[0] ?? null, next: older.value[0] ?? null };
  return {
    ok: true,
    value: {
      post: { ...shown, content: sanitisePost(shown.content) },
      ...neighbours,
      related: related?.value ?? [],
    },
  };
}

async function findLivePost(slug: string): Promise<Reply<Page<Post> | null>> {
  const found = await readPage(POSTS, postSchema, live({ slug }, WHOLE_POST), 1, 1);
  if (!found.ok || found.value.total > 0) return found;
  const query = { filters: { slug }, sort: ["id:desc"] };
  const former = await readPage(FORMER_SLUGS, z.object({ post_id: z.string() }), query, 1, 1);
  if (!former.ok) return former;
  const documentId = former.value.items[0]?.post_id;
  return documentId ? readPage(POSTS, postSchema, live({ documentId }, WHOLE_POST), 1, 1) : { ok: true, value: null };
}

/** The post that has this slug, or else the one that had it last. */
export function findLiveArticle(slug: string): Promise<Reply<Article | null>> {
  const language = currentLanguage();
  async function load(): Promise<Reply<Article | null>> {
    const found = await findLivePost(slug);
    if (!found.ok) return found;
    const post = found.value?.items[0];
    return post ? articleOf(post, language) : { ok: true, value: null };
  }
  return contentCache.read(`article ${language} ${slug}`, load, { worthKeeping: (article) => article !== null });
}
