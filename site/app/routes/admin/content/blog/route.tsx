import { Button } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { postPath } from "~/components/blog/post-cards.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge, type Tone } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageError } from "~/components/general/page-error.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { RefreshButton } from "~/components/general/refresh-button.tsx";
import { listManagedPosts, type ManagedPost, type PostState } from "~/server/cms/edit-posts.server.ts";
import { requestedPage, requestedSearch } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure } from "~/shell/toast-message.ts";

export const meta = privateMeta("Blog Posts");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ posts: Page<ManagedPost> }> {
  await requireStaff(visit, "content:manage");
  return { posts: orThrow(await listManagedPosts(requestedSearch(visit.request), requestedPage(visit.request))) };
}

const STATES: Record<PostState, { label: string; tone: Tone }> = {
  draft: { label: "Draft", tone: "outline" },
  scheduled: { label: "Scheduled", tone: "warning" },
  published: { label: "Published", tone: "success" },
  changed: { label: "Draft changes", tone: "warning" },
};

const titleOf = (post: ManagedPost): string => post.title.trim() || "Untitled Post";

const COLUMNS: Record<string, (post: ManagedPost) => ReactNode> = {
  Title: (post) => <b>{titleOf(post)}</b>,
  Author: (post) => post.author || "Anonymous",
  Category: (post) => post.category?.name ?? "Uncategorized",
  "Published Date": (post) => <span className="unbroken">{formatDate(post.publishedAt)}</span>,
  Status: ({ state }) => <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>,
  Actions: (post) => (
    <div className="actions">
      <a href={post.liveSlug ? postPath(post.liveSlug) : `/preview/${post.id}`}>View</a>
      <DialogLink to={`${post.id}/edit`}>Edit</DialogLink>
      <DialogLink to={`${post.id}/delete`}>Delete</DialogLink>
    </div>
  ),
};

export default function AdminBlog(): ReactNode {
  const { posts } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Blog Posts">
        <RefreshButton />
        <Button asChild>
          <DialogLink to="new">Add New Post</DialogLink>
        </Button>
      </PageHeading>
      <SearchForm placeholder="Title, author or category" />
      <DataTable list={posts} noun={["post", "posts"]} emptyText="No blog posts found." columns={COLUMNS} />
      <Outlet context={Object.fromEntries(posts.items.map((post) => [post.id, titleOf(post)]))} />
    </>
  );
}

export function ErrorBoundary(): ReactNode {
  return <PageError description="Failed to load blog posts." toast={failure("Error", "Failed to load blog posts.")} />;
}
