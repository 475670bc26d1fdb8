import { Button } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageError } from "~/components/general/page-error.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { RefreshButton } from "~/components/general/refresh-button.tsx";
import { listMetaTags, type MetaTag } from "~/server/cms/meta-tags.server.ts";
import { requestedPage, requestedSearch } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure } from "~/shell/toast-message.ts";

export const meta = privateMeta("Meta Tags");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ tags: Page<MetaTag> }> {
  await requireStaff(visit, "content:manage");
  return { tags: orThrow(await listMetaTags(requestedSearch(visit.request), requestedPage(visit.request))) };
}

const PAGES_OWN = <span className="muted">The page's own</span>;

const COLUMNS: Record<string, (tag: MetaTag) => ReactNode> = {
  "Page Path": (tag) => <b className={tag.pagePath.length < 24 ? "unbroken" : undefined}>{tag.pagePath}</b>,
  Title: (tag) => tag.title || PAGES_OWN,
  Description: (tag) => tag.description || PAGES_OWN,
  Actions: (tag) => (
    <div className="actions">
      <DialogLink to={`${tag.id}/edit`}>Edit</DialogLink>
      <DialogLink to={`${tag.id}/delete`}>Delete</DialogLink>
    </div>
  ),
};

export default function AdminMetaTags(): ReactNode {
  const { tags } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Meta Tags">
        <RefreshButton />
        <Button asChild>
          <DialogLink to="new">Add New Meta Tag</DialogLink>
        </Button>
      </PageHeading>
      <SearchForm placeholder="Path, title or description" />
      <DataTable list={tags} noun={["meta tag", "meta tags"]} emptyText="No meta tags found." columns={COLUMNS} />
      <Outlet context={Object.fromEntries(tags.items.map((tag) => [tag.id, tag.pagePath]))} />
    </>
  );
}

export function ErrorBoundary(): ReactNode {
  return <PageError description="Failed to load meta tags." toast={failure("Error", "Failed to load meta tags.")} />;
}
