import { hreflangsOf, type Language, pathIn } from "@drivesaathi/shared/i18n/languages";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { postPath } from "~/components/blog/post-cards.tsx";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { listEveryLivePost } from "~/server/cms/public-posts.server.ts";
import { FIXED_PAGES } from "~/server/cms/tagged-pages.server.ts";
import { listContentPages } from "~/server/pages/list-content-pages.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { settings } from "~/server/settings.server.ts";

/** Search engines refuse a sitemap with more. The oldest posts are what is left out. */
const MOST_ADDRESSES = 50_000;

// Paths here are fixed or percent-encoded, so none needs escaping.
function entriesOf(offered: Language[], path: string, lastModified?: string): string[] {
  const urlIn = (language: Language): string => settings.SITE_URL + pathIn(language, path);
  const details = [
    lastModified ? `<lastmod>${lastModified}</lastmod>` : "",
    ...hreflangsOf(offered).map(
      ([hreflang, language]) => `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${urlIn(language)}"/>`,
    ),
  ].join("");
  return ["en" as const, ...offered].map((language) => `<url><loc>${urlIn(language)}</loc>${details}</url>`);
}

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  // Crawlers reach any drivers past the first hundred through the listing's pages.
  const [{ languages }, pages, posts, drivers] = await Promise.all([
    currentFirm(visit),
    listContentPages(visit),
    listEveryLivePost(),
    callService(visit, "searchDrivers", { input: { pageSize: 100 } }),
  ]);
  const paths = new Set([
    ...FIXED_PAGES,
    ...pages.map(({ path }) => encodeURI(path)),
    ...(orNull(drivers)?.items ?? []).map(({ id }) => `/book/${id}`),
  ]);
  const entries = [
    ...[...paths].flatMap((path) => entriesOf(languages, path)),
    ...(orNull(posts) ?? []).flatMap(({ slug, updatedAt }) => entriesOf(languages, postPath(slug), updatedAt)),
  ];
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries.slice(0, MOST_ADDRESSES),
    "</urlset>",
  ];
  return new Response(lines.join("\n"), { headers: { "Content-Type": "application/xml; charset=utf-8" } });
}
