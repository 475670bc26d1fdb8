import { z } from "zod";
import { line } from "./fields.ts";

/** A site trusts the versions that it read for this long, and whoever changes one waits as long before answering. */
export const CACHE_VERSION_LEASE_MS = 100;

/** Counters that tell every site process when its copies are out of date. */
export const cacheVersionsSchema = z.object({
  catalogue: z.int().describe("Drivers, their prices and ratings, and the firm's settings"),
  content: z.int().describe("Posts and meta tags"),
  withdrawn: z.array(z.string()).describe("Posts unpublished or deleted after the content version `since`"),
});
export type CacheVersions = z.infer<typeof cacheVersionsSchema>;

export const contentChangeSchema = z.object({ withdrawn: z.array(line(100)).max(2000).default([]) });
