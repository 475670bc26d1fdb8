import { Button } from "@chakra-ui/react";
import type { Payout, SettledLine } from "@drivesaathi/shared/api/schemas/month-end";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeSides, PAYOUT_COLUMNS } from "~/components/billing/payout-parts.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Payout");

export async function loader(visit: LoaderFunctionArgs): Promise<Payout> {
  await requireStaff(visit, "finance:manage");
  const input = { page: requestedPage(visit.request) };
  return orThrow(await callService(visit, "showPayout", { id: routeNumber(visit, "payoutId"), input }));
}

const COLUMNS: Record<string, (line: SettledLine) => ReactNode> = {
  ...PAYOUT_COLUMNS,
  Amount: (line) => (line.undone ? <Badge>Undone</Badge> : PAYOUT_COLUMNS.Amount?.(line)),
  Actions: ({ entryId, name }) => (
    <div className="actions">
      <a href={`/admin/finance/settlements/${entryId}`} aria-label={`Statement (PDF) of ${name}`}>
        Statement (PDF)
      </a>
    </div>
  ),
};

export default function PayoutPage(): ReactNode {
  const payout = useLoaderData<typeof loader>();
  const { id, at, reference, drivers } = payout;
  return (
    <>
      <PageHeading
        title={`Payout of ${formatDate(at)}`}
        lead={`${describeSides(payout)} ${reference && `Reference: ${reference}. `}To undo one, open that driver.`}
      >
        <Button asChild variant="outline">
          <Link to="/admin/finance/month-end">Month End</Link>
        </Button>
        <Button asChild>
          <a href={`/admin/finance/payouts/${id}/list.csv`}>Payout List (CSV)</a>
        </Button>
      </PageHeading>
      <DataTable list={drivers} noun={["driver", "drivers"]} emptyText="Nobody was settled." columns={COLUMNS} />
    </>
  );
}
