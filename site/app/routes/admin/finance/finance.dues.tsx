import { Box, Heading } from "@chakra-ui/react";
import type { Due } from "@drivesaathi/shared/api/schemas/finance";
import type { AgedDues } from "@drivesaathi/shared/api/schemas/invoice";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountCell, billLink, DUE_BADGES } from "~/components/billing/entry-columns.tsx";
import { AgeFigures, CompaniesByAge } from "~/components/finance/aged-dues.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** The rest have a page of their own, as this one's pages are those of the single bills. */
const COMPANIES_SHOWN = 5;

export async function loader(visit: LoaderFunctionArgs): Promise<{ dues: Page<Due>; aged: AgedDues }> {
  await requireStaff(visit, "finance:manage");
  const [dues, aged] = await Promise.all([
    callService(visit, "listDues", { input: listQuery(visit.request) }),
    callService(visit, "listAgedDues", { input: { pageSize: COMPANIES_SHOWN } }),
  ]);
  return { dues: orThrow(dues), aged: orThrow(aged) };
}

const COLUMNS: Record<string, (due: Due) => ReactNode> = {
  Booking: ({ id }) => billLink(id),
  Customer: ({ contactName, contactPhone }) => (
    <div>
      <p>{contactName}</p>
      {phoneLink(contactPhone)}
    </div>
  ),
  Trip: ({ startsAt }) => <span className="unbroken">{formatAdminDateTime(startsAt)}</span>,
  Standing: ({ standing, refundProblem }) => (
    <div className="stack">
      {DUE_BADGES[standing]}
      {refundProblem && <p className="muted">{`From Razorpay: ${refundProblem}`}</p>}
    </div>
  ),
  Amount: ({ balancePaise }) => amountCell(Math.abs(balancePaise)),
};

export default function Dues(): ReactNode {
  const { dues, aged } = useLoaderData<typeof loader>();
  const { companies, allCompanies, singleBills } = aged;
  return (
    <>
      {companies.total > 0 && (
        <>
          <Box as="section" aria-label="Companies and regulars" mb="8">
            <Heading size="md" mb="2">
              Companies and regulars
            </Heading>
            <AgeFigures ages={allCompanies} />
            <CompaniesByAge list={companies} unpaged />
            {companies.total > COMPANIES_SHOWN && (
              <Box mt="3">
                <Link className="link" to="companies">
                  See All Companies by Age
                </Link>
              </Box>
            )}
          </Box>
          <Heading size="md" mb="2">
            Single bills
          </Heading>
        </>
      )}
      {singleBills.total !== 0 && <AgeFigures ages={singleBills} />}
      <SearchForm placeholder="ID, name, email or phone" />
      <DataTable
        list={dues}
        noun={["open balance", "open balances"]}
        emptyText={companies.total > 0 ? "No other bill has a balance." : "Every closed bill is settled."}
        columns={COLUMNS}
      />
    </>
  );
}
