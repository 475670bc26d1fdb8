import { Box, Button, Flex } from "@chakra-ui/react";
import type { ListedCompany } from "@drivesaathi/shared/api/schemas/company";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData, useSearchParams } from "@remix-run/react";
import { Building2 } from "lucide-react";
import type { ReactNode } from "react";
import { companyLink } from "~/components/finance/company-links.tsx";
import { FinanceTabs } from "~/components/finance/finance-tabs.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { balanceCell, describeCredit } from "./company-words.tsx";

export const meta = privateMeta("Companies");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ companies: Page<ListedCompany> }> {
  await requireStaff(visit, "finance:manage");
  const { page, search } = listQuery(visit.request);
  return { companies: orThrow(await callService(visit, "listCompanies", { input: { page, search } })) };
}

const COLUMNS: Record<string, (company: ListedCompany) => ReactNode> = {
  Name: companyLink,
  GSTIN: ({ gstin }) => <span className="unbroken">{gstin ?? "None"}</span>,
  Credit: describeCredit,
  Balance: ({ balancePaise }) => balanceCell(balancePaise),
  Overdue: ({ overduePaise }) =>
    overduePaise > 0 ? <Badge tone="destructive">{formatRupees(overduePaise)}</Badge> : "Nothing",
};

export default function Companies(): ReactNode {
  const { companies } = useLoaderData<typeof loader>();
  const [query] = useSearchParams();
  const add = (
    <Button asChild>
      <DialogLink to="new">Add Company</DialogLink>
    </Button>
  );
  return (
    <>
      <FinanceTabs />
      {companies.total === 0 && !query.get("search") ? (
        <Box layerStyle="card">
          <EmptyState
            icon={Building2}
            title="No companies yet."
            description="A company's trips go on credit, and it gets one invoice for each month."
          >
            {add}
          </EmptyState>
        </Box>
      ) : (
        <>
          <Flex wrap="wrap" gap="2" mb="4">
            {add}
            <Button asChild variant="outline">
              <Link to="/admin/finance/invoices">Invoice a Month</Link>
            </Button>
          </Flex>
          <SearchForm placeholder="Name or GSTIN" />
          <DataTable
            list={companies}
            noun={["company", "companies"]}
            emptyText="No companies found."
            columns={COLUMNS}
          />
        </>
      )}
      <Outlet />
    </>
  );
}
