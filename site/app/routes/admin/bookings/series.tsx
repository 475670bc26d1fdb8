import { Button } from "@chakra-ui/react";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ListedSeries } from "@drivesaathi/shared/api/schemas/series";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { rulePhrase } from "@drivesaathi/shared/domain/series";
import { english } from "@drivesaathi/shared/i18n/english";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { SelectField } from "~/components/forms/field.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useStaff } from "~/shell/use-staff.ts";
import { countTrips, seriesPath } from "./series-parts/series-words.ts";

export const meta = privateMeta("Series");

type Row = ListedSeries & { rule: string };

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<TypedResponse<{ list: Page<Row>; fieldErrors: FieldErrors }>> {
  await requireStaff(visit, "bookings:read");
  const { found, fieldErrors } = await applyFilters(listQuery(visit.request), (input) =>
    callService(visit, "listSeries", { input }),
  );
  const items = found.items.map((series) => ({ ...series, rule: english(rulePhrase(series)) }));
  return listPage({ list: { ...found, items }, fieldErrors });
}

const COLUMNS: Record<string, (series: Row) => ReactNode> = {
  Customer: ({ id, contactName, contactPhone, company }) => (
    <div>
      <Link className="link" to={seriesPath(id)}>
        {contactName}
      </Link>
      <p className="muted">{company && company.name !== contactName ? company.name : contactPhone}</p>
    </div>
  ),
  Series: ({ rule, pickupLocation }) => (
    <div>
      <p>{rule}</p>
      <p className="muted clamped">{pickupLocation}</p>
    </div>
  ),
  Driver: ({ kind, driver }) => (kind === "event" ? "Several" : driver.name),
  "Next Trip": ({ nextStartsAt, trips, tripsLeft }) => (
    <div className="unbroken">
      <p>{nextStartsAt ? formatAdminDateTime(nextStartsAt) : "None"}</p>
      <p className="muted">{tripsLeft > 0 ? `${tripsLeft} of ${trips} to come` : `${countTrips(trips)} in all`}</p>
    </div>
  ),
};

export default function SeriesList(): ReactNode {
  const { list, fieldErrors } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Series" lead="The same trip every week, or several drivers for one event.">
        {useStaff().may("bookings:write") && (
          <Button asChild>
            <Link to="/admin/bookings/new?kind=weekly">New Series</Link>
          </Button>
        )}
      </PageHeading>
      <SearchForm placeholder="Name, email or phone" fieldErrors={fieldErrors}>
        <SelectField
          name="ended"
          label="Show"
          options={[
            ["", "Running"],
            ["true", "Ended"],
          ]}
        />
      </SearchForm>
      <DataTable list={list} noun={["series", "series"]} emptyText="No series found." columns={COLUMNS} />
    </>
  );
}
