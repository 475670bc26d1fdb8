import { Button, Container, Text } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Newspaper } from "lucide-react";
import type { ReactNode } from "react";
import { PostCards } from "~/components/blog/post-cards.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Count, Pagination } from "~/components/general/pagination.tsx";
import type { Post } from "~/server/cms/post-schema.server.ts";
import { listLivePosts, type PostFilter } from "~/server/cms/public-posts.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery, requestedPage, searchText } from "~/server/http/read-query.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { domainOf, publicMeta } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

const PAGE_SIZE = 9;

function keyOf(name: string | undefined): string | undefined {
  return searchText(name)?.normalize("NFC").toLowerCase().replace(/\s+/g, "-");
}

export async function loader({
  request,
}: LoaderFunctionArgs): Promise<PostFilter & PageMessages & { posts: Page<Post> | null }> {
  const query = readQuery(request);
  const filter = { category: keyOf(query.category), tag: keyOf(query.tag) };
  return {
    ...filter,
    posts: orNull(await listLivePosts(filter, requestedPage(request), PAGE_SIZE)),
    ...pageMessages("blog"),
  };
}

export const meta: MetaFunction<typeof loader> = ({ data, ...args }) => {
  const isLaterPage = data?.posts && data.posts.page > 1 && !data.category && !data.tag;
  return publicMeta(args, {
    title: phrase("blog.page_title", { site: domainOf(args) }),
    canonicalQuery: isLaterPage ? `?page=${data.posts?.page}` : "",
  });
};

export default function Blog(): ReactNode {
  const { posts, category, tag } = useLoaderData<typeof loader>();
  const say = useSay();
  // A translated post, if there is one, has the filter's name in the reader's language.
  const example = (field: "category" | "tags"): Post | undefined =>
    posts?.items.find((post) => post.translated?.[field]) ?? posts?.items[0];
  const tagName = example("tags")?.tags.find(({ key }) => key === tag)?.name ?? tag ?? "";
  const scope = (category || tag) && {
    by: tag ? (category ? "both" : "tag") : "category",
    category: example("category")?.category?.name ?? category?.replaceAll("-", " ") ?? "",
    tag: tagName.toLowerCase().replaceAll("-", " "),
  };
  return (
    <Container py={{ base: "6", md: "10" }}>
      <PageHeading
        title={say(phrase("common.blog"))}
        lead={say(scope ? phrase("blog.filtered", scope) : phrase("blog.lead"))}
      >
        {scope && (
          <Button asChild variant="outline">
            <PlainLink to="/blog">{say(phrase("blog.all_posts"))}</PlainLink>
          </Button>
        )}
      </PageHeading>
      {posts?.total ? (
        <>
          <Text className="muted" mb="3">
            <Count list={posts} noun="common.posts" />
          </Text>
          <PostCards posts={posts.items} heading="h2" />
          <Pagination list={posts} />
        </>
      ) : (
        <EmptyState
          icon={Newspaper}
          title={say(phrase("blog.empty"))}
          description={scope ? say(phrase("blog.none_filtered", scope)) : undefined}
        />
      )}
    </Container>
  );
}
