import { formatRupees } from "@drivesaathi/shared/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/confirm-dialog.tsx";
import { submitBillStep } from "~/server/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadDeskBooking;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitBillStep(visit, {
    step: "close-bill",
    toast: success("Bill Closed", "It is on the customer's page and the driver's statement."),
  });
}

export default function CloseBill(): ReactNode {
  const { totalPaise, duePaise } = useLoaderData<typeof loader>().booking.bill;
  const balance =
    duePaise < 0 ? `${formatRupees(-duePaise)} goes back to the customer` : `${formatRupees(duePaise)} is still due`;
  return (
    <ConfirmDialog
      title="Close this bill?"
      keepLabel="Not Now"
      confirmLabel="Close Bill"
      busyLabel="Closing..."
      harmless
    >
      <input type="hidden" name="totalPaise" value={totalPaise} />
      {`It comes to ${formatRupees(totalPaise)}, and ${duePaise === 0 ? "is paid" : balance}. Its ${useRootData().firm.gstin ? "invoice" : "receipt"} is issued now, and cannot be changed afterwards.`}
    </ConfirmDialog>
  );
}
