import { languageTag, pathIn } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Feed } from "feed";
import { postPath, titleOf } from "~/components/blog/post-cards.tsx";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { listLivePosts } from "~/server/cms/public-posts.server.ts";
import { currentLanguage, say } from "~/server/language.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { settings } from "~/server/settings.server.ts";

/** Readers treat a description as HTML. */
function asHtml(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const posts = orThrow(await listLivePosts({}, 1, 20));
  const language = currentLanguage();
  const urlOf = (path: string): string => settings.SITE_URL + pathIn(language, path);
  const link = urlOf("/blog");
  const { brand } = await currentFirm(visit);
  const feed = new Feed({
    id: link,
    link,
    title: say(phrase("blog.feed_title", { brand })),
    description: say(phrase("blog.lead")),
    language: languageTag(language),
    copyright: brand,
    feedLinks: { rss: urlOf("/rss.xml") },
  });
  for (const post of posts.items) {
    feed.addItem({
      title: titleOf(post, say).replaceAll("]]>", "]] >"),
      link: urlOf(postPath(post.slug)),
      description: asHtml(post.excerpt),
      date: new Date(post.publishedAt ?? post.updatedAt),
    });
  }
  return new Response(feed.rss2(), { headers: { "Content-Type": "application/rss+xml; charset=utf-8" } });
}
