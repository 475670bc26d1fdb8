import { Container } from "@chakra-ui/react";
import { isLanguage } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PostArticle } from "~/components/blog/post-article.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { fetchPostVersion } from "~/server/cms/edit-posts.server.ts";
import { type Article, articleOf } from "~/server/cms/public-posts.server.ts";
import { isSignedPreview } from "~/server/cms/signatures.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export const meta = privateMeta(phrase("common.post_preview"));

export async function loader(visit: LoaderFunctionArgs): Promise<Article & PageMessages> {
  const postId = routeId(visit, "postId");
  if (!isSignedPreview(visit.request, postId)) await requireStaff(visit, "content:manage");
  const query = readQuery(visit.request);
  const status = query.status === "published" ? "published" : "draft";
  const language = isLanguage(query.locale) ? query.locale : currentLanguage();
  const post = orThrow(await fetchPostVersion(postId, status));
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
