import type { SystemStyleObject } from "@chakra-ui/react";
import { Box, Button, Flex } from "@chakra-ui/react";
import { formatRupees } from "@drivesaathi/shared/money";
import type { FinanceSummary, Movement } from "@drivesaathi/shared/schemas/finance";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DataTable } from "~/components/data-table.tsx";
import { movementCell } from "~/components/entry-columns";
import { billLink, ENTRY_COLUMNS } from "~/components/entry-columns.tsx";
import { InputField } from "~/components/field.tsx";
import { SearchForm } from "~/components/search-form.tsx";
import { fetchFinanceSummary, listMovements } from "~/server/booking-service/finance.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { listQuery, requestedMonth } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ month: string; summary: FinanceSummary; movements: Page<Movement> }> {
  await requireStaff(visit);
  const month = requestedMonth(visit.request);
  const [summary, movements] = await Promise.all([
    fetchFinanceSummary(visit, month),
    listMovements(visit, { ...listQuery(visit.request), month }),
  ]);
  return { month, summary: orThrow(summary), movements: orThrow(movements) };
}

const figureStyles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { base: "1fr 1fr", md: "repeat(4, 1fr)" },
  gap: "3",
  mb: "4",
  "& > div": { layerStyle: "card", p: "4" },
  "& dd": { fontSize: "xl", fontWeight: "700" },
};

const COLUMNS: Record<string, (movement: Movement) => ReactNode> = {
  Booking: ({ bookingId }) => billLink(bookingId),
  Customer: ({ contactName }) => contactName,
  ...ENTRY_COLUMNS,
  Amount: movementCell,
};

export default function Payments(): ReactNode {
  const { month, summary, movements } = useLoaderData<typeof loader>();
  const figures = {
    Billed: summary.billedPaise,
    Received: summary.receivedPaise,
    Refunded: summary.refundedPaise,
    "Due, all months": summary.duePaise,
  };
  return (
    <>
      <SearchForm placeholder="Booking, name or reference" values={{ month }}>
        <InputField name="month" label="Month" type="month" />
      </SearchForm>
      <Box as="dl" css={figureStyles}>
        {Object.entries(figures).map(([label, paise]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{formatRupees(paise)}</dd>
          </div>
        ))}
      </Box>
      <Flex wrap="wrap" gap="2" mb="5">
        <Button asChild variant="outline">
          <a href={`/admin/finance/register.csv?month=${month}`} download>
            Invoice Register (CSV)
          </a>
        </Button>
        <Button asChild variant="outline">
          <a href={`/admin/finance/entries.csv?month=${month}`} download>
            All Entries (CSV)
          </a>
        </Button>
      </Flex>
      <DataTable
        list={movements}
        noun={["payment or refund", "payments and refunds"]}
        emptyText="No payments in this month."
        columns={COLUMNS}
      />
    </>
  );
}
