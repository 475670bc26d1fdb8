import { Button, Container, Text } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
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
import { readQuery, requestedPage, searchText } from "~/server/http/read-query.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { domainOf, publicMeta } from "~/shell/page-meta.ts";

const PAGE_SIZE = 9;

function keyOf(name: string | undefined): string | undefined {
  return searchText(name)?.normalize("NFC").toLowerCase().replace(/\s+/g, "-");
}

export async function loader({ request }: LoaderFunctionArgs): Promise<PostFilter & { posts: Page<Post> | null }> {
  const query = readQuery(request);
  const filter = { category: keyOf(query.category), tag: keyOf(query.tag) };
  return { ...filter, posts: orNull(await listLivePosts(filter, requestedPage(request), PAGE_SIZE)) };
}

export const meta: MetaFunction<typeof loader> = ({ data, ...args }) => {
  const isLaterPage = data?.posts && data.posts.page > 1 && !data.category && !data.tag;
  return publicMeta(args, {
    title: `Blog | ${domainOf(args)}`,
    canonicalQuery: isLaterPage ? `?page=${data.posts?.page}` : "",
  });
};

export default function Blog(): ReactNode {
  const { posts, category, tag } = useLoaderData<typeof loader>();
  const categoryName = posts?.items[0]?.category?.name ?? category?.replaceAll("-", " ");
  const scope = [category && `in ${categoryName}`, tag && `tagged ${tag.replaceAll("-", " ")}`]
    .filter(Boolean)
    .join(", ");
  return (
    <Container py={{ base: "6", md: "10" }}>
      <PageHeading
        title="Blog"
        lead={scope ? `Posts ${scope}.` : "Advice for road trips, city errands and travelling with a hired driver."}
      >
        {scope && (
          <Button asChild variant="outline">
            <a href="/blog">All Posts</a>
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
          title="No blog posts available yet. Check back soon!"
          description={scope ? `None so far is ${scope}.` : undefined}
        />
      )}
    </Container>
  );
}
