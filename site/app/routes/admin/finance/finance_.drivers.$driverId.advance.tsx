import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { TransferDialog } from "~/components/billing/money-forms.tsx";
import { loadStatement, submitOnStatement } from "~/server/bookings/statement.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadStatement;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitOnStatement(visit, success("Advance Recorded", "It comes off the next settlement."), (typed, driverId) =>
    sendInPaise(typed, ["amount"], (fields) => callService(visit, "giveAdvance", { driverId, input: fields })),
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
