import type { Due } from "@drivesaathi/shared/api/schemas/finance";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountCell, billLink, DUE_BADGES } from "~/components/billing/entry-columns.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ dues: Page<Due> }> {
  await requireStaff(visit, "finance:manage");
  return { dues: orThrow(await callService(visit, "listDues", { input: listQuery(visit.request) })) };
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
  return (
    <>
      <SearchForm placeholder="ID, name, email or phone" />
      <DataTable
        list={useLoaderData<typeof loader>().dues}
        noun={["open balance", "open balances"]}
        emptyText="Every closed bill is settled."
        columns={COLUMNS}
      />
    </>
  );
}
