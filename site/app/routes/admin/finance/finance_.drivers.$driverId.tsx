import { Button, Heading, Stack } from "@chakra-ui/react";
import type { Entry } from "@drivesaathi/shared/api/schemas/bill";
import { ENTRY_KINDS } from "@drivesaathi/shared/domain/ledger";
import type { ActionFunctionArgs } from "@remix-run/node";
import { Outlet, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Amounts, amountsStyles } from "~/components/billing/bill-table.tsx";
import { amountCell, billLink, ENTRY_COLUMNS, undoCell } from "~/components/billing/entry-columns.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { UNDONE } from "~/server/bookings/desk-bill.server.ts";
import { loadStatement, submitOnStatement } from "~/server/bookings/statement.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const meta = privateMeta("Driver's Statement");
export const shouldRevalidate = keepPageOnOutage;
export const loader = loadStatement;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitOnStatement(visit, UNDONE, (typed) =>
    callService(visit, "reverseEntry", { id: safeId(typed.id), input: typed }),
  );
}

const COLUMNS: Record<string, (entry: Entry) => ReactNode> = {
  ...ENTRY_COLUMNS,
  Booking: ({ id, kind, bookingId, reversible }) =>
    kind === "settlement" && reversible ? (
      <a className="link" href={`/admin/finance/settlements/${id}`}>
        What it covered (PDF)
      </a>
    ) : (
      billLink(bookingId)
    ),
  Amount: ({ kind, amountPaise }) => amountCell(ENTRY_KINDS[kind].toDriver * amountPaise),
  Actions: undoCell,
};

export default function DriverStatement(): ReactNode {
  const { statement } = useLoaderData<typeof loader>();
  const { name, city, sharePercent, balancePaise, openBills } = statement;
  return (
    <>
      <PageHeading
        title={`Statement: ${name}`}
        lead={`${city}. ${sharePercent > 0 ? `${sharePercent}% of the fare before tax.` : "Salaried."}`}
      >
        <Button asChild variant="outline">
          <DialogLink to="advance">Record Advance</DialogLink>
        </Button>
        {balancePaise !== 0 && (
          <Button asChild>
            <DialogLink to="settle">Mark as Settled</DialogLink>
          </Button>
        )}
      </PageHeading>
      <FormAlert failure={useActionData<typeof action>()} />
      <Stack
        as="section"
        aria-label="Since the last settlement"
        layerStyle="card"
        css={amountsStyles}
        p={{ base: "4", md: "5" }}
        maxW="32rem"
        mb="6"
        gap="2"
      >
        <Heading size="md">Since the last settlement</Heading>
        <Amounts
          lines={[
            { label: "Share of fares", paise: statement.sharePaise },
            { label: "Tolls, parking and allowances", paise: statement.passThroughPaise },
            { label: "Less cash held", paise: statement.cashHeldPaise },
            { label: "Less advances", paise: statement.advancesPaise },
            {
              label: balancePaise < 0 ? "The driver owes us" : "We owe the driver",
              paise: Math.abs(balancePaise),
              isSum: true,
            },
          ]}
        />
        {openBills > 0 && (
          <Notice tone="warning">{`${openBills === 1 ? "1 bill is" : `${openBills} bills are`} not closed yet. Their cash is counted here, and their share is not.`}</Notice>
        )}
      </Stack>
      <DataTable
        list={statement.entries}
        noun={["entry", "entries"]}
        emptyText="Nothing has been entered yet."
        columns={COLUMNS}
        highlight={({ kind }) => kind === "settlement"}
      />
      <Outlet />
    </>
  );
}
