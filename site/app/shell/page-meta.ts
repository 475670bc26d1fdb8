import type { MetaArgs, MetaDescriptor, MetaFunction } from "@remix-run/node";
import type { MetaTag } from "~/server/cms/meta-tags.server.ts";
import type { RootData } from "./root-data.ts";

const DEFAULT_TITLE = "Book Professional Car Drivers";
const DEFAULT_DESCRIPTION =
  "Hire a professional driver for your own car, by the hour or the day, in cities across India.";
export const DEFAULT_IMAGE = "/images/share.png";

type Args = Pick<MetaArgs, "matches" | "location">;

export function rootDataOf({ matches }: Args): RootData | undefined {
  return matches[0]?.data as RootData | undefined;
}

/** The site's domain, or the brand while it has none. */
export function domainOf(args: Args): string {
  const root = rootDataOf(args);
  const hostname = root ? new URL(root.siteUrl).hostname : "";
  return /\.[a-z]+$/.test(hostname) ? hostname.replace(/^www\./, "") : (root?.firm.brand ?? "");
}

export function fallbackTitle(page: string): string {
  return `${page} | ${DEFAULT_TITLE}`;
}

interface PageFacts {
  /** Used when editors have set none. */
  title?: string;
  /** A post's own words and picture, which win over the tags of its pattern. */
  article?: { title: string; description: string; image: string };
  /** The part of the query string that makes this a page of its own. */
  canonicalQuery?: string;
  structuredData?: object;
}

export function publicMeta(
  args: Args,
  { title: fallback, article, canonicalQuery = "", structuredData }: PageFacts = {},
): MetaDescriptor[] {
  const root = rootDataOf(args);
  if (!root) return [{ title: DEFAULT_TITLE }];
  const tag = (args.matches[1]?.data as { metaTag?: MetaTag | null } | undefined)?.metaTag;
  const title = article ? `${article.title} | ${domainOf(args)}` : tag?.title || fallback || DEFAULT_TITLE;
  const description = article?.description || tag?.description || DEFAULT_DESCRIPTION;
  const url = root.siteUrl + args.location.pathname.replace(/(.)\/+$/, "$1") + canonicalQuery;
  return [
    { title },
    { name: "description", content: description },
    ...(tag?.keywords ? [{ name: "keywords", content: tag.keywords }] : []),
    { tagName: "link", rel: "canonical", href: url },
    { tagName: "link", rel: "alternate", type: "application/rss+xml", title: root.firm.brand, href: "/rss.xml" },
    { property: "og:site_name", content: root.firm.brand },
    { property: "og:type", content: article ? "article" : "website" },
    { property: "og:url", content: url },
    { property: "og:title", content: article?.title || tag?.ogTitle || title },
    { property: "og:description", content: article?.description || tag?.ogDescription || description },
    { property: "og:image", content: new URL(article?.image || tag?.ogImageUrl || DEFAULT_IMAGE, root.siteUrl).href },
    { name: "twitter:card", content: "summary_large_image" },
    ...(structuredData ? [{ "script:ld+json": { "@context": "https://schema.org", ...structuredData } }] : []),
  ];
}

/** The `meta` export of a public page that has nothing of its own to add but a name. */
export function namedPage(name: string): MetaFunction {
  return (args) => publicMeta(args, { title: fallbackTitle(name) });
}

export function privateMeta(title: string): MetaFunction {
  return (args) => [
    { title: `${title} | ${rootDataOf(args)?.firm.brand ?? ""}` },
    { name: "robots", content: "noindex" },
  ];
}
