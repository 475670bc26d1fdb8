import { Box, Button, Flex } from "@chakra-ui/react";
import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import type { Invoice } from "@drivesaathi/shared/api/schemas/invoice";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatDate, indiaInstant, toDateField } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { documentLink, MonthLinks, monthName } from "~/components/finance/company-links.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { CompanyHeading } from "../companies/company-heading.tsx";
import { balanceCell, countOf } from "../companies/company-words.tsx";
import { listOpen, loadInvoices } from "./invoices.server.ts";

export const meta = privateMeta("Company");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ company: CompanyRecord; invoices: Page<Invoice>; owes: boolean; isOwed: boolean; today: string }> {
  const { company, invoices } = await loadInvoices(visit);
  const open = await listOpen(visit, company.id);
  return {
    company,
    invoices,
    owes: open.some(({ balancePaise }) => balancePaise > 0),
    isOwed: open.some(({ balancePaise }) => balancePaise < 0),
    today: toDateField(Date.now()),
  };
}

function statusOf({ withdrawn, balancePaise, settledPaise, dueOn }: Invoice, today: string): ReactNode {
  if (withdrawn) return <Badge>Withdrawn</Badge>;
  if (balancePaise === 0) return <Badge tone="success">Settled</Badge>;
  if (balancePaise < 0) return <Badge tone="destructive">Yours to refund</Badge>;
  return (
    <div className="stack">
      {dueOn < today ? (
        <Badge tone="destructive">Overdue</Badge>
      ) : (
        <Badge tone="warning">{settledPaise > 0 ? "Part paid" : "Unpaid"}</Badge>
      )}
      <p className="muted">{`Due ${formatDate(indiaInstant(dueOn))}`}</p>
    </div>
  );
}

function columnsOn(today: string): Record<string, (invoice: Invoice) => ReactNode> {
  return {
    Invoice: ({ id, companyId, number, issuedAt }) => (
      <div>
        {documentLink(companyId, id, number)}
        <p className="muted">{formatDate(issuedAt)}</p>
      </div>
    ),
    For: ({ month, trips }) => `${monthName(month)}, ${countOf(trips, "trip")}`,
    Total: ({ totalPaise, billedPaise, withdrawn }) => (
      <div className="unbroken">
        {formatRupees(totalPaise)}
        {!withdrawn && billedPaise !== totalPaise && (
          <p className="muted">{`${formatRupees(billedPaise)} with notes`}</p>
        )}
      </div>
    ),
    Balance: ({ balancePaise }) => balanceCell(balancePaise),
    Status: (invoice) => statusOf(invoice, today),
    Actions: ({ id, number, withdrawn, settledPaise }) => (
      <div className="actions">
        {!withdrawn && settledPaise === 0 && (
          <DialogLink to={`invoices/${id}/withdraw`} aria-label={`Withdraw ${number}`}>
            Withdraw
          </DialogLink>
        )}
      </div>
    ),
  };
}

export default function CompanyInvoices(): ReactNode {
  const { company, invoices, owes, isOwed, today } = useLoaderData<typeof loader>();
  return (
    <>
      <CompanyHeading company={company} />
      {company.monthsToInvoice.length > 0 && (
        <Box mb="4">
          <Notice tone="info">
            Waiting to be invoiced: <MonthLinks months={company.monthsToInvoice} companyId={company.id} />
          </Notice>
        </Box>
      )}
      <Flex wrap="wrap" gap="2" mb="4" _empty={{ display: "none" }}>
        {owes && (
          <Button asChild>
            <DialogLink to="payment">Record Payment</DialogLink>
          </Button>
        )}
        {isOwed && (
          <Button asChild variant="outline">
            <DialogLink to="refund">Record Refund</DialogLink>
          </Button>
        )}
      </Flex>
      <DataTable
        list={invoices}
        noun={["invoice", "invoices"]}
        emptyText="No invoices yet."
        columns={columnsOn(today)}
      />
      <Outlet />
    </>
  );
}
