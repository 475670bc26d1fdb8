import type { LoggedChange, LogTopic } from "@drivesaathi/shared/api/schemas/change-log";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { billLink } from "~/components/billing/entry-columns.tsx";
import { SelectField } from "~/components/forms/field.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { RefreshButton } from "~/components/general/refresh-button.tsx";
import { ROLE_LABELS } from "~/components/staff/role-fields.tsx";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Change Log");

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<TypedResponse<{ changes: Page<LoggedChange>; fieldErrors: FieldErrors }>> {
  await requireStaff(visit, "log:read");
  const { found, fieldErrors } = await applyFilters(listQuery(visit.request), (input) =>
    callService(visit, "listChanges", { input }),
  );
  return listPage({ changes: found, fieldErrors });
}

const TOPIC_LABELS: Record<LogTopic, string> = {
  settings: "Settings",
  rates: "Rates",
  roles: "Roles",
  money: "Money",
  customers: "Customers",
};

const COLUMNS: Record<string, (change: LoggedChange) => ReactNode> = {
  When: ({ at }) => <span className="unbroken">{formatAdminDateTime(at)}</span>,
  Who: ({ actorName, actedAs }) => (
    <div>
      <p>{actorName}</p>
      <p className="muted">{ROLE_LABELS[actedAs]}</p>
    </div>
  ),
  About: ({ topic, bookingId }) => (
    <div className="stack">
      <Badge tone="outline">{TOPIC_LABELS[topic]}</Badge>
      {billLink(bookingId)}
    </div>
  ),
  What: ({ summary, details }) => (
    <div>
      <p>{summary}</p>
      {details.map((detail) => (
        <p key={detail} className="muted">
          {detail}
        </p>
      ))}
    </div>
  ),
};

export default function ChangeLog(): ReactNode {
  const { changes, fieldErrors } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Change Log" lead="Who changed settings, rates, roles and money, or erased a customer.">
        <RefreshButton />
      </PageHeading>
      <SearchForm placeholder="Who or what" fieldErrors={fieldErrors}>
        <SelectField name="topic" label="About" options={[["", "Everything"], ...Object.entries(TOPIC_LABELS)]} />
      </SearchForm>
      <DataTable list={changes} noun={["change", "changes"]} emptyText="No changes found." columns={COLUMNS} />
    </>
  );
}
