import { Box, Button } from "@chakra-ui/react";
import type { StatementLine } from "@drivesaathi/shared/api/schemas/invoice";
import { formatDate, indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { STATEMENT_LABELS } from "@drivesaathi/shared/domain/ledger";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Amounts, amountsStyles } from "~/components/billing/bill-table.tsx";
import { companyPath, documentLink } from "~/components/finance/company-links.tsx";
import { FieldsFrom, InputField, StyledForm } from "~/components/forms/field.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { listPage } from "~/server/http/apply-filters.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { CompanyHeading } from "../companies/company-heading.tsx";
import { balanceCell } from "../companies/company-words.tsx";
import { filterStyles } from "../companies/filter-styles.ts";
import { loadCompanyStatement, type StatementOfCompany } from "./statement.server.ts";

export const meta = privateMeta("Company's Statement");
export const shouldRevalidate = keepPageOnOutage;

const PAGE_SIZE = 50;

export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<StatementOfCompany & { page: number }>> {
  const loaded = await loadCompanyStatement(visit);
  const lastPage = Math.ceil(loaded.statement.lines.length / PAGE_SIZE) || 1;
  return listPage({ ...loaded, page: Math.min(requestedPage(visit.request), lastPage) });
}

function columnsOf(companyId: number): Record<string, (line: StatementLine) => ReactNode> {
  return {
    Date: ({ at }) => <span className="unbroken">{formatDate(at)}</span>,
    What: ({ kind, documentId, reference, against }) => (
      <div>
        <p>
          {STATEMENT_LABELS[kind]}{" "}
          {documentId ? documentLink(companyId, documentId, reference) : reference && `(${reference})`}
        </p>
        {against.length > 0 && <p className="muted">{`Against ${against.join(", ")}`}</p>}
      </div>
    ),
    Amount: ({ amountPaise }) => <span className="unbroken">{formatRupees(amountPaise)}</span>,
    Balance: ({ balancePaise }) => balanceCell(balancePaise),
    Actions: ({ receiptId }) => (
      <div className="actions">{receiptId && <DialogLink to={`undo/${receiptId}`}>Undo</DialogLink>}</div>
    ),
  };
}

export default function CompanyStatementPage(): ReactNode {
  const { company, statement, fieldErrors, page } = useLoaderData<typeof loader>();
  const { from, to, lines, openingPaise, closingPaise } = statement;
  const items = lines.map((line, id) => ({ ...line, id })).slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return (
    <>
      <CompanyHeading company={company} />
      <StyledForm css={filterStyles} key={from + to} aria-label="Period" preventScrollReset>
        <FieldsFrom values={{ from, to }} fieldErrors={fieldErrors}>
          <InputField name="from" label="From" type="date" />
          <InputField name="to" label="To" type="date" />
        </FieldsFrom>
        <div className="buttons">
          <Button type="submit" variant="outline">
            Apply
          </Button>
          <Button asChild variant="outline">
            <a href={`${companyPath(company.id)}/statement.csv?from=${from}&to=${to}`}>Statement (CSV)</a>
          </Button>
        </div>
      </StyledForm>
      <Box css={amountsStyles} maxW="26rem" mb="4">
        <Amounts
          lines={[
            { label: `Balance before ${formatDate(indiaInstant(from))}`, paise: openingPaise },
            { label: `Balance on ${formatDate(indiaInstant(to))}`, paise: closingPaise },
          ]}
        />
      </Box>
      <DataTable<StatementLine & { id: number }>
        list={{ items, total: lines.length, page, pageSize: PAGE_SIZE }}
        noun={["entry", "entries"]}
        emptyText="Nothing in this period."
        columns={columnsOf(company.id)}
      />
      <Outlet />
    </>
  );
}
