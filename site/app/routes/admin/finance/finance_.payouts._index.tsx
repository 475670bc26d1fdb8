import { Button } from "@chakra-ui/react";
import type { ListedPayout } from "@drivesaathi/shared/api/schemas/month-end";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeSides } from "~/components/billing/payout-parts.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Payouts");

export async function loader(visit: LoaderFunctionArgs): Promise<Page<ListedPayout>> {
  await requireStaff(visit, "finance:manage");
  return orThrow(await callService(visit, "listPayouts", { input: { page: requestedPage(visit.request) } }));
}

const COLUMNS: Record<string, (payout: ListedPayout) => ReactNode> = {
  When: ({ id, at }) => (
    <Link className="link unbroken" to={String(id)}>
      {formatAdminDateTime(at)}
    </Link>
  ),
  Amounts: describeSides,
  Reference: ({ reference }) => reference || "None",
};

export default function Payouts(): ReactNode {
  return (
    <>
      <PageHeading title="Payouts" lead="Each time that the drivers were settled together.">
        <Button asChild>
          <Link to="new">Settle All Drivers</Link>
        </Button>
      </PageHeading>
      <DataTable
        list={useLoaderData<typeof loader>()}
        noun={["payout", "payouts"]}
        emptyText="The drivers have not been settled together yet."
        columns={COLUMNS}
      />
    </>
  );
}
