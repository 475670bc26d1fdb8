import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { contentCache } from "~/server/cache/content-cache.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { POSTS, type Post, postSchema, WHOLE_POST, WITHOUT_CONTENT } from "./post-schema.server.ts";
import { readAll, readPage } from "./read-pages.server.ts";
import { sanitisePost } from "./sanitise-post.server.ts";

// Two posts can share a date; the id keeps their order the same in the list and in Previous and Next.
const NEWEST_FIRST = ["publish_date:desc", "documentId:desc"];
const OLDEST_FIRST = ["publish_date:asc", "documentId:asc"];
const SITEMAP_LIMIT = 50_000;

/** Every public read goes through here, so no draft or scheduled post can slip out. */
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
  return contentCache.read(
    JSON.stringify(["posts", category, tag, page, pageSize]),
    () => readPage(POSTS, postSchema, live(filters), page, pageSize),
    {
      worthKeeping: (list) => list.total > 0 && list.page === page,
    },
  );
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

export async function articleOf(post: Post): Promise<Reply<Article>> {
  const find = (filters: object, count: number, sort = NEWEST_FIRST): Promise<Reply<Page<Post>>> =>
    readPage(
      POSTS,
      postSchema,
      live({ $and: [filters, { documentId: { $ne: post.id } }] }, { ...WITHOUT_CONTENT, sort }),
      1,
      count,
    );
  const date = post.publishedAt ?? new Date().toISOString();
  const beyond = (side: "$gt" | "$lt"): object => ({
    $or: [{ publish_date: { [side]: date } }, { publish_date: date, documentId: { [side]: post.id } }],
  });

  const [newer, older, related] = await Promise.all([
    find(beyond("$gt"), 1, OLDEST_FIRST),
    find(beyond("$lt"), 1),
    post.category && find({ category_key: post.category.key }, 2),
  ]);
  if (!newer.ok) return newer;
  if (!older.ok) return older;
  if (related && !related.ok) return related;
  const neighbours = { previous: newer.value.items[0] ?? null, next: older.value.items[0] ?? null };
  return {
    ok: true,
    value: {
      post: { ...post, content: sanitisePost(post.content) },
      ...neighbours,
      related: related?.value.items ?? [],
    },
  };
}

export function findLiveArticle(slug: string): Promise<Reply<Article | null>> {
  async function load(): Promise<Reply<Article | null>> {
    const found = await readPage(POSTS, postSchema, live({ slug }, WHOLE_POST), 1, 1);
    if (!found.ok) return found;
    const [post] = found.value.items;
    return post ? articleOf(post) : { ok: true, value: null };
  }
  return contentCache.read(`article ${slug}`, load, { worthKeeping: (article) => article !== null });
}
