import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Badge } from "~/components/badge.tsx";
import { DataTable } from "~/components/data-table.tsx";
import { DialogLink } from "~/components/dialog-link.tsx";
import { PageError } from "~/components/page-error.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { RefreshButton } from "~/components/refresh-button.tsx";
import { SearchForm } from "~/components/search-form.tsx";
import { type ContactQuery, listQueries } from "~/server/cms/contact-queries.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { requestedPage, requestedSearch } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure } from "~/shell/toast-message.ts";

export const meta = privateMeta("Contact Queries");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ queries: Page<ContactQuery> }> {
  await requireStaff(visit);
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
