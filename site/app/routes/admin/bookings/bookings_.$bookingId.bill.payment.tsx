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
    step: "recordPayment",
    amounts: ["amount"],
    toast: success("Payment Recorded", "It is in the books."),
  });
}

export default function RecordPayment(): ReactNode {
  const { booking, requestKey } = useLoaderData<typeof loader>();
  return (
    <TransferDialog title="Record Payment" amountPaise={booking.bill.duePaise} requestKey={requestKey}>
      Only once it has reached the firm. Cash that the driver took is a dispatcher's or an owner's to enter, under Edit
      Trip.
    </TransferDialog>
  );
}
