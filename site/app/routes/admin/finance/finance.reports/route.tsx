import { Box, Button, Flex, Heading } from "@chakra-ui/react";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Report, ReportRow } from "@drivesaathi/shared/api/schemas/report";
import { formatMonth, monthOf } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountCell } from "~/components/billing/entry-columns.tsx";
import { MonthField } from "~/components/billing/month-field.tsx";
import { CityFilter } from "~/components/drivers/city-filter.tsx";
import { SelectField } from "~/components/forms/field.tsx";
import { FilterForm } from "~/components/forms/filter-form.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import type { Noun } from "~/components/general/pagination.tsx";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { Charts, formatCount, formatPercent } from "./charts.tsx";

export const meta = privateMeta("Reports");

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<TypedResponse<{ report: Report; fieldErrors: FieldErrors }>> {
  await requireStaff(visit, "finance:manage");
  const { found, fieldErrors } = await applyFilters(listQuery(visit.request), (input) =>
    callService(visit, "showReport", { input }),
  );
  return listPage({ report: found, fieldErrors });
}

const GROUPS: Record<Report["by"], { heading: string; noun: Noun }> = {
  month: { heading: "Month", noun: ["month", "months"] },
  city: { heading: "City", noun: ["city", "cities"] },
  driver: { heading: "Driver", noun: ["driver", "drivers"] },
};

const figure = (text: string): ReactNode => <span className="unbroken">{text}</span>;

const COLUMNS: Record<string, (row: ReportRow) => ReactNode> = {
  Trips: ({ trips }) => figure(formatCount(trips)),
  Hours: ({ hours }) => figure(formatCount(hours)),
  Use: ({ usePercent }) => figure(formatPercent(usePercent)),
  Takings: ({ takingsPaise }) => amountCell(takingsPaise),
  Cancelled: ({ cancellations }) => figure(formatCount(cancellations)),
  "No-shows": ({ noShows }) => figure(formatCount(noShows)),
  Customers: ({ customers, repeatCustomers }) =>
    figure(`${formatCount(customers)} (${formatCount(repeatCustomers)} repeat)`),
};

function nameCell({ name, city }: ReportRow): ReactNode {
  return (
    <div>
      <b>{name}</b>
      {city && <p className="muted">{city}</p>}
    </div>
  );
}

export default function Reports(): ReactNode {
  const { report, fieldErrors } = useLoaderData<typeof loader>();
  const { from, to, by, cities, rows } = report;
  const shown = new URLSearchParams({ from, to, by, city: useSearchParams()[0].get("city") ?? "" });
  return (
    <>
      <FilterForm values={{ from, to, by }} fieldErrors={fieldErrors}>
        <MonthField name="from" label="From" />
        <MonthField name="to" label="To" />
        <SelectField
          name="by"
          label="By"
          options={Object.entries(GROUPS).map(([value, { heading }]) => [value, heading])}
        />
        <CityFilter cities={cities} />
      </FilterForm>
      <Flex wrap="wrap" align="center" justify="space-between" gap="3" mb="4">
        <Heading size="md">
          {[...new Set([from, to])].map((month) => formatMonth(monthOf(month).startsAt)).join(" to ")}
        </Heading>
        <Button asChild variant="outline" size="sm">
          <a href={`/admin/finance/report.csv?${shown}`}>Export CSV</a>
        </Button>
      </Flex>
      {rows.total > 0 && <Charts {...report} />}
      <DataTable
        list={rows}
        noun={GROUPS[by].noun}
        emptyText="No bookings in these months."
        columns={{ [GROUPS[by].heading]: nameCell, ...COLUMNS }}
      />
      <Box as="p" className="muted" mt="4">
        Trips, hours and takings are of completed trips, in the month that they started. Use is their booked hours, out
        of a full day's duty from each driver every day. A repeat customer had completed a trip before.
      </Box>
    </>
  );
}
