import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { TransferDialog } from "~/components/billing/money-forms.tsx";
import { submitBillStep } from "~/server/bookings/desk-bill.server.ts";
import { deskBookingLoader } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = deskBookingLoader("finance:manage");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitBillStep(visit, {
    step: "recordRefund",
    amounts: ["amount"],
    toast: success("Refund Recorded", "It is in the books."),
  });
}

export default function RecordRefund(): ReactNode {
  const { booking, requestKey } = useLoaderData<typeof loader>();
  return (
    <TransferDialog title="Record Refund" amountPaise={-booking.bill.duePaise} requestKey={requestKey}>
      For money that you have sent back yourself. Razorpay is not asked for anything.
    </TransferDialog>
  );
}
