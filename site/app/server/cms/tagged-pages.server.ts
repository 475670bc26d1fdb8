import { isCityPath } from "@drivesaathi/shared/pages/paths";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { listContentPages } from "~/server/pages/list-content-pages.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { findLiveArticle } from "./public-posts.server.ts";
import { TAG_PATTERNS } from "./tag-patterns.server.ts";

/** The public pages whose address never changes. */
export const FIXED_PAGES = [
  "/",
  "/drivers",
  "/tariff",
  "/book",
  "/how-it-works",
  "/blog",
  "/contact",
  "/faq",
  "/terms",
  "/privacy",
  "/refund",
];

export interface TaggedPage {
  path: string;
  name?: string;
}

/** What the dialog offers. Single posts and drivers take tags too, but are too many to list. */
export async function listTaggedPages(visit: Visit): Promise<TaggedPage[]> {
  const pages = [
    ...[...FIXED_PAGES, "/drive-with-us"].map((path) => ({ path })),
    ...TAG_PATTERNS.map(({ path, name }) => ({ path, name })),
    ...(await listContentPages(visit)),
  ];
  return [...new Map(pages.map((page) => [page.path, page])).values()];
}

/** Whether a page reads the meta tags of this path today. Undefined if a back end could not say. */
export async function isTaggedPage(visit: Visit, path: string): Promise<boolean | undefined> {
  if ((await listTaggedPages(visit)).some((page) => page.path === path)) return true;
  if (isCityPath(path)) return (await currentDriverSummary(visit)).ok ? false : undefined;
  const [, slug] = /^\/blog\/([^/]+)$/.exec(path) ?? [];
  if (slug) {
    const article = await findLiveArticle(slug);
    return article.ok ? article.value?.post.slug === slug : undefined;
  }
  const [, booked, reviewed] = /^\/book\/([1-9]\d*)$|^\/drivers\/([1-9]\d*)\/reviews$/.exec(path) ?? [];
  if (!booked && !reviewed) return false;
  const driver = await callService(visit, "showDriver", { driverId: Number(booked ?? reviewed) });
  return driver.ok || (driver.problem.status < 500 ? false : undefined);
}
