import { Container } from "@chakra-ui/react";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PostArticle } from "~/components/blog/post-article.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { fetchPostVersion } from "~/server/cms/edit-posts.server.ts";
import { type Article, articleOf } from "~/server/cms/public-posts.server.ts";
import { isSignedPreview } from "~/server/cms/signatures.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Preview");

export async function loader(visit: LoaderFunctionArgs): Promise<Article> {
  const postId = routeId(visit, "postId");
  if (!isSignedPreview(visit.request, postId)) await requireStaff(visit, "content:manage");
  const status = readQuery(visit.request).status === "published" ? "published" : "draft";
  return orThrow(await articleOf(orThrow(await fetchPostVersion(postId, status))));
}

export default function Preview(): ReactNode {
  return (
    <>
      {/* No other page may be shown in Strapi's frame. */}
      <base target="_blank" />
      <Container maxW="48rem" pt="6">
        <Notice tone="warning">
          This is a preview. Visitors see a post only once it is published and its date has come.
        </Notice>
      </Container>
      <PostArticle {...useLoaderData<typeof loader>()} />
    </>
  );
}
