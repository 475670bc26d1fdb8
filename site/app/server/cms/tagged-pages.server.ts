import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { findLiveArticle } from "./public-posts.server.ts";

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

/** Whether a page reads the meta tags of this path today. Undefined if a back end could not say. */
export async function isTaggedPage(visit: Visit, path: string): Promise<boolean | undefined> {
  if ([...FIXED_PAGES, "/blog/:postId", "/book/:driverId"].includes(path)) return true;
  const [, slug] = /^\/blog\/([^/]+)$/.exec(path) ?? [];
  if (slug) {
    const article = await findLiveArticle(slug);
    return article.ok ? article.value !== null : undefined;
  }
  const [, booked, reviewed] = /^\/book\/([1-9]\d*)$|^\/drivers\/([1-9]\d*)\/reviews$/.exec(path) ?? [];
  if (!booked && !reviewed) return false;
  const driver = await callService(visit, "showDriver", { driverId: Number(booked ?? reviewed) });
  return driver.ok || (driver.problem.status < 500 ? false : undefined);
}
