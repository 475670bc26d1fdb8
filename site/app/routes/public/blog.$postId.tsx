import { Button } from "@chakra-ui/react";
import { type LoaderFunctionArgs, type MetaFunction, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { FileQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { PostArticle } from "~/components/blog/post-article.tsx";
import { postPath, titleOf } from "~/components/blog/post-cards.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { type Article, findLiveArticle } from "~/server/cms/public-posts.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { DEFAULT_IMAGE, fallbackTitle, publicMeta, rootDataOf } from "~/shell/page-meta.ts";

const SLUG = /^[\p{L}\p{M}\p{N}_-]{1,200}$/u;

export async function loader({ params }: LoaderFunctionArgs): Promise<Article> {
  const slug = params.postId?.normalize("NFC") ?? "";
  if (/\.\w+$/.test(slug)) throw new Response("Not found", { status: 404 });
  const article = SLUG.test(slug) && orThrow(await findLiveArticle(slug));
  if (!article) throw redirect("/blog");
  return article;
}

export const meta: MetaFunction<typeof loader> = ({ data, ...args }) => {
  const root = rootDataOf(args);
  if (!data || !root) return [{ title: fallbackTitle("Post Not Found") }];
  const { post } = data;
  const firm = { "@type": "Organization", name: root.firm.brand, url: root.siteUrl };
  return publicMeta(args, {
    article: { title: titleOf(post), description: post.excerpt, image: post.imageUrl },
    structuredData: {
      "@type": "BlogPosting",
      headline: titleOf(post),
      description: post.excerpt || undefined,
      image: new URL(post.imageUrl || DEFAULT_IMAGE, root.siteUrl).href,
      datePublished: post.publishedAt,
      dateModified: post.updatedAt,
      author: post.author ? { "@type": "Person", name: post.author } : firm,
      publisher: firm,
      mainEntityOfPage: root.siteUrl + postPath(post.slug),
    },
  });
};

export default function BlogPost(): ReactNode {
  return <PostArticle {...useLoaderData<typeof loader>()} />;
}

export function ErrorBoundary(): ReactNode {
  return (
    <EmptyState as="h1" icon={FileQuestion} title="Post Not Found" description="Sorry, we couldn't find that post.">
      <Button asChild>
        <a href="/blog">Back to Blog</a>
      </Button>
    </EmptyState>
  );
}
