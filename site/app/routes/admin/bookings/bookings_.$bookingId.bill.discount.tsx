import { OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees, toRupeeField } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { AmountField, RequestKey } from "~/components/billing/money-forms.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { submitBillStep } from "~/server/bookings/desk-bill.server.ts";
import { deskBookingLoader } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = deskBookingLoader("finance:manage");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitBillStep(visit, {
    step: "giveDiscount",
    amounts: ["amount"],
    toast: success("Bill Reduced", "The bill shows any refund that follows."),
  });
}

export default function GiveDiscount(): ReactNode {
  const { booking, requestKey } = useLoaderData<typeof loader>();
  const { totalPaise, uncreditedPaise } = booking.bill;
  const { payer } = booking;
  const onCredit = payer?.invoiceNumber
    ? `It is on invoice ${payer.invoiceNumber}, so a credit note follows ${booking.bill.final ? "now" : "when the bill is closed"}.`
    : "The monthly invoice will have the lower amount.";
  const mostPaise = OPEN_STATUSES.includes(booking.status) ? uncreditedPaise : totalPaise;
  return (
    <FormDialog
      title={payer ? "Give a Discount" : "Discount or Refund More"}
      values={
        uncreditedPaise ? { amount: toRupeeField(uncreditedPaise), reason: "Refunded in Razorpay's dashboard" } : {}
      }
    >
      <p className="wide muted">
        {`This comes off the bill. ${payer ? onCredit : "Whatever that leaves overpaid goes back through Razorpay if it was paid online, and is otherwise yours to return."}`}
      </p>
      <AgreedRefund />
      <input type="hidden" name="totalPaise" value={totalPaise} />
      <RequestKey value={requestKey} />
      <AmountField hint={`Up to ${formatRupees(mostPaise)}.`} />
      <InputField name="reason" label="Reason" maxLength={MAX_LENGTH.name} required />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Reduce Bill</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
