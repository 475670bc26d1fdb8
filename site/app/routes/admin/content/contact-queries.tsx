import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageError } from "~/components/general/page-error.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { RefreshButton } from "~/components/general/refresh-button.tsx";
import { type ContactQuery, listQueries } from "~/server/cms/contact-queries.server.ts";
import { requestedPage, requestedSearch } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure } from "~/shell/toast-message.ts";

export const meta = privateMeta("Contact Queries");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ queries: Page<ContactQuery> }> {
  await requireStaff(visit, "content:manage");
  return { queries: orThrow(await listQueries(requestedSearch(visit.request), requestedPage(visit.request))) };
}

const COLUMNS: Record<string, (query: ContactQuery) => ReactNode> = {
  Ticket: (query) => <span className="unbroken">{query.ticket}</span>,
  Name: (query) => query.name,
  Email: (query) => query.email,
  "Submitted At": (query) => <span className="unbroken">{formatAdminDateTime(query.submittedAt)}</span>,
  Status: ({ isRead }) => <Badge tone={isRead ? "outline" : "solid"}>{isRead ? "Read" : "Unread"}</Badge>,
  Actions: (query) => (
    <div className="actions">
      <DialogLink to={query.id}>View</DialogLink>
      <DialogLink to={`${query.id}/delete`}>Delete</DialogLink>
    </div>
  ),
};

export default function AdminQueries(): ReactNode {
  const { queries } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Contact Queries">
        <RefreshButton />
      </PageHeading>
      <SearchForm placeholder="Ticket, name, email or text" />
      <DataTable
        list={queries}
        noun={["query", "queries"]}
        emptyText="No contact queries found."
        columns={COLUMNS}
        highlight={(query) => !query.isRead}
      />
      <Outlet
        context={Object.fromEntries(queries.items.map(({ id, ticket, name }) => [id, `${ticket} from ${name}`]))}
      />
    </>
  );
}

export function ErrorBoundary(): ReactNode {
  return (
    <PageError description="Failed to load queries." toast={failure("Error", "Failed to load contact queries.")} />
  );
}
