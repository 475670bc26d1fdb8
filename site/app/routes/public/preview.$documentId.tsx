import { Container } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PostArticle } from "~/components/blog/post-article.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { fetchPostVersion } from "~/server/cms/edit-posts.server.ts";
import { type Article, articleOf } from "~/server/cms/public-posts.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { requirePreview } from "~/server/pages/require-preview.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export const meta = privateMeta(phrase("common.post_preview"));

export async function loader(visit: LoaderFunctionArgs): Promise<Article & PageMessages> {
  const { documentId, status, language } = await requirePreview(visit);
  const post = orThrow(await fetchPostVersion(documentId, status));
  return { ...orThrow(await articleOf(post, language, status)), ...pageMessages("blog") };
}

export default function Preview(): ReactNode {
  const say = useSay();
  return (
    <>
      {/* No other page may be shown in Strapi's frame. */}
      <base target="_blank" />
      <Container maxW="48rem" pt="6">
        <Notice tone="warning">{say(phrase("blog.preview_notice"))}</Notice>
      </Container>
      <PostArticle {...useLoaderData<typeof loader>()} />
    </>
  );
}
