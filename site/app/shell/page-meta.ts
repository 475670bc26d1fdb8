import { hreflangsOf, pathIn } from "@drivesaathi/shared/i18n/languages";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import type { MetaArgs, MetaDescriptor, MetaFunction } from "@remix-run/node";
import type { MetaTag } from "~/server/cms/meta-tags.server.ts";
import type { RootData } from "./root-data.ts";
import { wordsOf } from "./use-say.ts";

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

/** `useSay`, for a route's `meta`. */
export function sayOf({ matches }: Args): Say {
  return wordsOf(matches).say;
}

export function fallbackTitle(page: string | Phrase): Phrase {
  return phrase("common.page_title", { page });
}

interface PageFacts {
  /** Used when editors have set none. */
  title?: string | Phrase;
  description?: string | Phrase;
  /** A post's own words and picture, which win over the tags of its pattern. */
  article?: { title: string; searchTitle?: string; description: string; image: string };
  /** What editors wrote for this very page, which wins over its tags. */
  chosen?: { searchTitle: string; searchDescription: string };
  /** Stands for {city} in the tags, which may be those of every city. */
  city?: string;
  /** The part of the query string that makes this a page of its own. */
  canonicalQuery?: string;
  structuredData?: object;
}

function alternatesOf({ firm, siteUrl }: RootData, path: string): MetaDescriptor[] {
  return hreflangsOf(firm.languages).map(([hrefLang, language]) => ({
    tagName: "link",
    rel: "alternate",
    hrefLang,
    href: siteUrl + pathIn(language, path),
  }));
}

function withNames(tag: MetaTag, brand: string, city = "{city}"): MetaTag {
  const fill = (text: string): string => text.replace(/{(brand|city)}/g, (_, name) => (name === "city" ? city : brand));
  const filled = Object.entries(tag).map(([name, text]) => [name, fill(text)]);
  return Object.fromEntries(filled);
}

export function publicMeta(
  args: Args,
  {
    title: ownTitle,
    description: ownDescription,
    article,
    chosen,
    city,
    canonicalQuery = "",
    structuredData,
  }: PageFacts = {},
): MetaDescriptor[] {
  const root = rootDataOf(args);
  if (!root) return [];
  const say = sayOf(args);
  const word = (text?: string | Phrase): string | undefined => (typeof text === "object" ? say(text) : text);
  const stored = (args.matches[1]?.data as { metaTag?: MetaTag | null } | undefined)?.metaTag;
  const tag = stored && withNames(stored, root.firm.brand, city);
  const title = article
    ? article.searchTitle || `${article.title} | ${domainOf(args)}`
    : chosen?.searchTitle || tag?.title || word(ownTitle) || say(phrase("common.site_title"));
  const description =
    article?.description ||
    chosen?.searchDescription ||
    tag?.description ||
    word(ownDescription) ||
    say(phrase("common.site_description"));
  const path = args.location.pathname.replace(/(.)\/+$/, "$1") + canonicalQuery;
  const url = root.siteUrl + pathIn(root.language, path);
  return [
    { title },
    { name: "description", content: description },
    ...(tag?.keywords ? [{ name: "keywords", content: tag.keywords }] : []),
    { tagName: "link", rel: "canonical", href: url },
    ...alternatesOf(root, path),
    {
      tagName: "link",
      rel: "alternate",
      type: "application/rss+xml",
      title: root.firm.brand,
      href: pathIn(root.language, "/rss.xml"),
    },
    { property: "og:site_name", content: root.firm.brand },
    { property: "og:type", content: article ? "article" : "website" },
    { property: "og:url", content: url },
    { property: "og:title", content: article?.title || tag?.ogTitle || title },
    { property: "og:description", content: article?.description || tag?.ogDescription || description },
    {
      property: "og:image",
      content: new URL(article?.image || tag?.ogImageUrl || root.firm.look.shareImageUrl, root.siteUrl).href,
    },
    { name: "twitter:card", content: "summary_large_image" },
    ...(structuredData ? [{ "script:ld+json": { "@context": "https://schema.org", ...structuredData } }] : []),
  ];
}

/** The `meta` export of a public page that has nothing of its own to add but a name. */
export function namedPage(name: string | Phrase): MetaFunction {
  return (args) => publicMeta(args, { title: fallbackTitle(name) });
}

export function privateMeta(title: string | Phrase): MetaFunction {
  return (args) => [
    { title: `${typeof title === "object" ? sayOf(args)(title) : title} | ${rootDataOf(args)?.firm.brand ?? ""}` },
    { name: "robots", content: "noindex" },
  ];
}
