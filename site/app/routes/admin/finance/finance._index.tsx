import type { SystemStyleObject } from "@chakra-ui/react";
import { Box } from "@chakra-ui/react";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { FinanceSummary, Movement } from "@drivesaathi/shared/api/schemas/finance";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { billLink, ENTRY_COLUMNS, movementCell } from "~/components/billing/entry-columns.tsx";
import { MonthField } from "~/components/billing/month-field.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery, requestedMonth } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<
  TypedResponse<{ month: string; summary: FinanceSummary; movements: Page<Movement>; fieldErrors: FieldErrors }>
> {
  await requireStaff(visit, "finance:manage");
  const month = requestedMonth(visit.request);
  const [summary, { found, fieldErrors }] = await Promise.all([
    callService(visit, "summariseMonth", { input: { month } }),
    applyFilters(listQuery(visit.request), (filters) =>
      callService(visit, "listMovements", { input: { month, ...filters } }),
    ),
  ]);
  return listPage({ month, summary: orThrow(summary), movements: found, fieldErrors });
}

const figureStyles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { base: "1fr 1fr", md: "repeat(auto-fit, minmax(9rem, 1fr))" },
  gap: "3",
  mb: "4",
  "& > div": { layerStyle: "card", p: "4" },
  "& dd": { fontSize: "xl", fontWeight: "700" },
};

const COLUMNS: Record<string, (movement: Movement) => ReactNode> = {
  Booking: ({ bookingId }) => billLink(bookingId) ?? "Monthly invoice",
  Customer: ({ contactName, companyId }) =>
    companyId ? (
      <Link className="link" to={`/admin/companies/${companyId}`}>
        {contactName}
      </Link>
    ) : (
      contactName
    ),
  ...ENTRY_COLUMNS,
  Amount: movementCell,
};

const EXPORTS = {
  "Invoice Register (CSV)": "/admin/finance/register.csv",
  "All Entries (CSV)": "/admin/finance/entries.csv",
};

export default function Payments(): ReactNode {
  const { month, summary, movements, fieldErrors } = useLoaderData<typeof loader>();
  const figures = {
    Billed: summary.billedPaise,
    Received: summary.receivedPaise,
    ...(summary.tdsPaise !== 0 && { "TDS kept back": summary.tdsPaise }),
    Refunded: summary.refundedPaise,
    "Due, all months": summary.duePaise,
  };
  return (
    <>
      <SearchForm
        placeholder="Booking, name or reference"
        values={{ month }}
        fieldErrors={fieldErrors}
        exports={EXPORTS}
      >
        <MonthField name="month" label="Month" />
      </SearchForm>
      <Box as="dl" css={figureStyles}>
        {Object.entries(figures).map(([label, paise]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{formatRupees(paise)}</dd>
          </div>
        ))}
      </Box>
      <DataTable
        list={movements}
        noun={["payment or refund", "payments and refunds"]}
        emptyText="No payments in this month."
        columns={COLUMNS}
      />
    </>
  );
}
