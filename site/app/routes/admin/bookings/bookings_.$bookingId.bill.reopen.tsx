import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { billPath, submitBillStep } from "~/server/bookings/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ totalPaise: number; payer: BookingWithHistory["payer"] }> {
  const { id, status, bill, payer } = (await loadDeskBooking(visit, "finance:manage")).booking;
  if (status !== "completed" || !bill.final) throw redirect(billPath(id));
  return { totalPaise: bill.totalPaise, payer };
}

export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitBillStep(visit, {
    step: "reopenBill",
    toast: success("Bill Reopened", "Correct it, and close it again."),
  });
}

export default function ReopenBill(): ReactNode {
  const { totalPaise, payer } = useLoaderData<typeof loader>();
  const onCredit = payer?.invoiceNumber
    ? `It stays on invoice ${payer.invoiceNumber}, and nothing is withdrawn. When you close it again, any difference brings a credit or debit note.`
    : "It is on no invoice yet, so nothing is withdrawn. It is left off the monthly invoice until you close it again.";
  return (
    <ConfirmDialog title="Reopen this bill?" keepLabel="Not Now" confirmLabel="Reopen Bill" busyLabel="Reopening...">
      {payer
        ? onCredit
        : `The customer is sent a credit note for all ${formatRupees(totalPaise)}, and a new bill when you close it again. Payments stay. To change only an amount, give a discount, or an owner can use Edit Trip.`}
    </ConfirmDialog>
  );
}
