import type { LoaderFunctionArgs } from "@remix-run/node";
import { postPath } from "~/components/blog/post-cards.tsx";
import { listEveryLivePost } from "~/server/cms/public-posts.server.ts";
import { FIXED_PAGES } from "~/server/cms/tagged-pages.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { settings } from "~/server/settings.server.ts";

// Paths here are fixed or percent-encoded, so none needs escaping.
function entry(path: string, lastModified?: string): string {
  return `<url><loc>${settings.SITE_URL}${path}</loc>${lastModified ? `<lastmod>${lastModified}</lastmod>` : ""}</url>`;
}

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  // Crawlers reach any drivers past the first hundred through the listing's pages.
  const [posts, drivers] = await Promise.all([
    listEveryLivePost(),
    callService(visit, "searchDrivers", { input: { pageSize: 100 } }),
  ]);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...FIXED_PAGES.map((path) => entry(path)),
    ...(orNull(drivers)?.items ?? []).map(({ id }) => entry(`/book/${id}`)),
    ...(orNull(posts) ?? []).map(({ slug, updatedAt }) => entry(postPath(slug), updatedAt)),
    "</urlset>",
  ];
  return new Response(lines.join("\n"), { headers: { "Content-Type": "application/xml; charset=utf-8" } });
}
