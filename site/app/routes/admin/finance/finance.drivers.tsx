import { Button, Flex } from "@chakra-ui/react";
import type { DriverBalance } from "@drivesaathi/shared/api/schemas/finance";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountCell } from "~/components/billing/entry-columns.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ drivers: Page<DriverBalance> }> {
  await requireStaff(visit, "finance:manage");
  return { drivers: orThrow(await callService(visit, "listDriverBalances", { input: listQuery(visit.request) })) };
}

const COLUMNS: Record<string, (driver: DriverBalance) => ReactNode> = {
  Driver: ({ name }) => <b>{name}</b>,
  City: ({ city }) => city,
  Share: ({ sharePercent }) => (sharePercent > 0 ? `${sharePercent}%` : "Salaried"),
  Balance: ({ balancePaise }) =>
    balancePaise === 0 ? (
      "Nothing to settle"
    ) : (
      <p>
        {balancePaise > 0 ? "We owe" : "Owes us"} {amountCell(Math.abs(balancePaise))}
      </p>
    ),
  Actions: ({ id, name }) => (
    <div className="actions">
      <Link to={String(id)} aria-label={`Statement of ${name}`}>
        Statement
      </Link>
    </div>
  ),
};

export default function DriverBalances(): ReactNode {
  return (
    <>
      <Flex wrap="wrap" gap="2" mb="5">
        <Button asChild>
          <Link to="/admin/finance/payouts/new">Settle All Drivers</Link>
        </Button>
        <Button asChild variant="outline">
          <Link to="/admin/finance/payouts">Past Payouts</Link>
        </Button>
      </Flex>
      <SearchForm placeholder="Driver's name" />
      <DataTable
        list={useLoaderData<typeof loader>().drivers}
        noun={["driver", "drivers"]}
        emptyText="No drivers found."
        columns={COLUMNS}
      />
    </>
  );
}
