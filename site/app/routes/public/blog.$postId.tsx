import { Button } from "@chakra-ui/react";
import { languageTag, pathIn } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type LoaderFunctionArgs, type MetaFunction, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { FileQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { PostArticle } from "~/components/blog/post-article.tsx";
import { postPath, titleOf } from "~/components/blog/post-cards.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { type Article, findLiveArticle } from "~/server/cms/public-posts.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { fallbackTitle, publicMeta, rootDataOf, sayOf } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

const SLUG = /^[\p{L}\p{M}\p{N}_-]{1,200}$/u;

export async function loader({ params, request }: LoaderFunctionArgs): Promise<Article & PageMessages> {
  const slug = params.postId?.normalize("NFC") ?? "";
  if (/\.\w+$/.test(slug)) throw new Response("Not found", { status: 404 });
  const article = SLUG.test(slug) && orThrow(await findLiveArticle(slug));
  if (!article) throw redirect("/blog");
  // Not to be stored: a browser that remembered it would go round in circles once the post took its old slug back.
  if (article.post.slug !== slug)
    throw redirect(postPath(article.post.slug) + new URL(request.url).search, {
      status: 301,
      headers: { "Cache-Control": "no-store" },
    });
  return { ...article, ...pageMessages("blog") };
}

export const meta: MetaFunction<typeof loader> = ({ data, ...args }) => {
  const root = rootDataOf(args);
  const say = sayOf(args);
  if (!data || !root) return [{ title: say(fallbackTitle(phrase("common.post_not_found"))) }];
  const { post } = data;
  const title = titleOf(post, say);
  const firm = { "@type": "Organization", name: root.firm.brand, url: root.siteUrl };
  return publicMeta(args, {
    article: { title, searchTitle: post.searchTitle, description: post.excerpt, image: post.imageUrl },
    structuredData: {
      "@type": "BlogPosting",
      headline: title,
      inLanguage: languageTag(post.translated?.content ?? "en"),
      description: post.excerpt || undefined,
      image: new URL(post.imageUrl || root.firm.look.shareImageUrl, root.siteUrl).href,
      datePublished: post.publishedAt,
      dateModified: post.updatedAt,
      author: post.author ? { "@type": "Person", name: post.author } : firm,
      publisher: firm,
      mainEntityOfPage: root.siteUrl + pathIn(root.language, postPath(post.slug)),
    },
  });
};

export default function BlogPost(): ReactNode {
  return <PostArticle {...useLoaderData<typeof loader>()} />;
}

export function ErrorBoundary(): ReactNode {
  const say = useSay();
  return (
    <EmptyState
      as="h1"
      icon={FileQuestion}
      title={say(phrase("common.post_not_found"))}
      description={say(phrase("common.post_not_found_lead"))}
    >
      <Button asChild>
        <PlainLink to="/blog">{say(phrase("common.back_to_blog"))}</PlainLink>
      </Button>
    </EmptyState>
  );
}
