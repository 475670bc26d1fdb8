import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { TransferDialog } from "~/components/money-forms.tsx";
import { payDriver } from "~/server/booking-service/finance.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { sendInPaise } from "~/server/rupee-fields.server.ts";
import { loadStatement, submitOnStatement } from "~/server/statement.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadStatement;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitOnStatement(visit, success("Advance Recorded", "It comes off the next settlement."), (typed, driverId) =>
    sendInPaise(typed, ["amount"], (fields) => payDriver(visit, driverId, "advances", fields)),
  );
}

export default function RecordAdvance(): ReactNode {
  const { statement, requestKey } = useLoaderData<typeof loader>();
  return (
    <TransferDialog
      title="Record Advance"
      requestKey={requestKey}
    >{`Money that you have given ${statement.name} ahead of a settlement.`}</TransferDialog>
  );
}
