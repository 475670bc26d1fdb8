import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { z } from "zod";
import type { Reply } from "~/server/reply.server.ts";
import { callCms } from "./call.server.ts";
import { ADMIN_PAGE_SIZE, matching, one } from "./envelopes.server.ts";
import { POSTS, type Post, postSchema, WHOLE_POST, WITHOUT_CONTENT } from "./post-schema.server.ts";
import { readPage } from "./read-pages.server.ts";

export type PostState = "draft" | "scheduled" | "published" | "changed";

/** A post as last saved, and what visitors see of it. */
export interface ManagedPost extends Post {
  state: PostState;
  /** Null unless visitors can see this very version now. */
  liveSlug: string | null;
}

async function withState(drafts: Post[]): Promise<Reply<ManagedPost[]>> {
  if (drafts.length === 0) return { ok: true, value: [] };
  const query = {
    ...WITHOUT_CONTENT,
    status: "published",
    filters: { documentId: { $in: drafts.map(({ id }) => id) } },
  };
  const published = await readPage(POSTS, postSchema, query, 1, drafts.length);
  if (!published.ok) return published;
  const value = drafts.map((draft): ManagedPost => {
    const version = published.value.items.find(({ id }) => id === draft.id);
    if (!version) return { ...draft, state: "draft", liveSlug: null };
    if (draft.updatedAt > version.updatedAt) return { ...draft, state: "changed", liveSlug: null };
    const isDue = Date.parse(version.publishedAt ?? "") <= Date.now();
    return { ...draft, state: isDue ? "published" : "scheduled", liveSlug: isDue ? version.slug : null };
  });
  return { ok: true, value };
}

export async function listManagedPosts(search: string | undefined, page: number): Promise<Reply<Page<ManagedPost>>> {
  const filters = matching(search, ["title", "slug", "author", "category"]);
  const query = { ...WITHOUT_CONTENT, status: "draft", sort: ["createdAt:desc", "id:desc"], filters };
  const drafts = await readPage(POSTS, postSchema, query, page, ADMIN_PAGE_SIZE);
  if (!drafts.ok) return drafts;
  const posts = await withState(drafts.value.items);
  return posts.ok ? { ok: true, value: { ...drafts.value, items: posts.value } } : posts;
}

export function fetchPostVersion(id: string, status: "draft" | "published"): Promise<Reply<Post>> {
  return callCms("GET", `${POSTS}/${id}`, one(postSchema), { query: { ...WHOLE_POST, status } });
}

export async function fetchManagedPost(id: string): Promise<Reply<ManagedPost>> {
  const draft = await fetchPostVersion(id, "draft");
  if (!draft.ok) return draft;
  const posts = await withState([draft.value]);
  return posts.ok ? { ok: true, value: posts.value[0] as ManagedPost } : posts;
}

/** Fields left undefined stay as they are. */
interface PostChanges {
  title?: string;
  searchTitle?: string;
  slug?: string;
  content?: string;
  excerpt?: string;
  /** An upload's id wins over a URL. */
  image?: { uploadId: number } | { url: string };
  author?: string;
  category?: string;
  tags?: string[];
  publishedAt?: string | null;
  requestKey?: string;
  openedVersion?: string;
}

/** The status is always sent, because without one Strapi publishes. */
export function savePost(
  id: string | undefined,
  changes: PostChanges,
  status: "draft" | "published",
): Promise<Reply<Post>> {
  const { searchTitle, image, tags, publishedAt, requestKey, openedVersion, ...plain } = changes;
  const picture =
    image && ("uploadId" in image ? { image: image.uploadId, image_url: null } : { image: null, image_url: image.url });
  const data = {
    ...plain,
    ...picture,
    search_title: searchTitle,
    tags: tags?.map((name) => ({ name })),
    publish_date: publishedAt,
    request_key: requestKey,
  };
  return callCms(id ? "PUT" : "POST", id ? `${POSTS}/${id}` : POSTS, one(postSchema), {
    query: { status },
    data,
    openedVersion,
  });
}

/** The post that a form has already made, although its answer was lost. */
export async function findPostId(requestKey: string): Promise<Reply<string | undefined>> {
  const found = await readPage(
    POSTS,
    postSchema,
    { ...WITHOUT_CONTENT, status: "draft", filters: { request_key: requestKey } },
    1,
    1,
  );
  return found.ok ? { ok: true, value: found.value.items[0]?.id } : found;
}

/** This and `deletePost` take the translations too. */
export function unpublishPost(id: string): Promise<Reply<null>> {
  return callCms("POST", `${POSTS}/${id}/unpublish`, z.null());
}

export function deletePost(id: string): Promise<Reply<null>> {
  return callCms("DELETE", `${POSTS}/${id}`, z.null());
}
