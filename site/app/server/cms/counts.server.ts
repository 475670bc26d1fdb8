import { z } from "zod";
import { contentCache } from "~/server/cache/content-cache.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { QUERIES } from "./contact-queries.server.ts";
import { POSTS } from "./post-schema.server.ts";
import { readPage } from "./read-pages.server.ts";

const COUNTED = {
  posts: [POSTS, { status: "draft" }],
  queries: [QUERIES, {}],
  unreadQueries: [QUERIES, { filters: { is_read: false } }],
} as const;

/** Asked afresh each time, but a CMS in trouble does not hold up the staff's pages. Null if it has never answered. */
export async function countInCms(what: keyof typeof COUNTED): Promise<number | null> {
  const [path, query] = COUNTED[what];
  const load = () => readPage(path, z.object({}), { ...query, fields: ["id"] }, 1, 1);
  return orNull(await contentCache.read(`count ${what}`, load, { freshMs: 0, patienceMs: 500 }))?.total ?? null;
}
