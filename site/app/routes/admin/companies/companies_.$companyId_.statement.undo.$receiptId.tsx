import { Text } from "@chakra-ui/react";
import type { StatementLine } from "@drivesaathi/shared/api/schemas/invoice";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import { STATEMENT_LABELS } from "@drivesaathi/shared/domain/ledger";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyPath } from "~/components/finance/company-links.tsx";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { submitOnCompany } from "./companies/company-page.server.ts";
import { loadCompanyStatement } from "./companies_.$companyId_.statement/statement.server.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ line: StatementLine }> {
  const { company, statement } = await loadCompanyStatement(visit);
  const line = statement.lines.find(({ receiptId }) => receiptId === routeNumber(visit, "receiptId"));
  if (!line) throw redirect(withQuery(`${companyPath(company.id)}/statement`, visit.request));
  return { line };
}

export function action(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    tab: "/statement",
    toast: success("Entry Undone", "An opposite entry is on the statement."),
    failed: "The entry was not undone.",
  };
  return submitOnCompany(visit, ending, (_, id) =>
    callService(visit, "reverseReceipt", { id, partId: routeNumber(visit, "receiptId") }),
  );
}

export default function UndoReceipt(): ReactNode {
  const { kind, amountPaise, at } = useLoaderData<typeof loader>().line;
  return (
    <ConfirmDialog title="Undo this entry?" keepLabel="Keep It" confirmLabel="Undo Entry" busyLabel="Undoing...">
      <Text
        fontWeight="700"
        mb="2"
      >{`${STATEMENT_LABELS[kind]}: ${formatRupees(Math.abs(amountPaise))}, on ${formatDate(at)}`}</Text>
      {kind === "refund"
        ? "Do this if the money never went, or was entered wrongly. It will be yours to refund again."
        : "Do this if the money never came, or was entered wrongly. Any TDS entered with it is undone too, and what it settled is due again."}
    </ConfirmDialog>
  );
}
