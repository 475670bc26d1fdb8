import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { DANGER, SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickField } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { changeDeskBooking, loadFor } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadFor("cancel");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return changeDeskBooking(visit, "cancelBooking", {
    request: (typed) => ({ refundPaise: typed.atCustomersRequest ? typed.policyRefund : typed.fullRefund, ...typed }),
    failed: "The booking was not cancelled.",
    toast: ({ driverName }, _typed, texted) =>
      success(
        "Booking Cancelled",
        texted.driver ? `${driverName} gets texts, so you need not call.` : `Remember to tell ${driverName}.`,
      ),
  });
}

export default function CancelBooking(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const heldPaise = booking.bill.paidPaise - booking.bill.refundingPaise;
  const { series, payer } = booking;
  const values = series?.kind === "weekly" ? { reason: "Skipped for this day" } : {};
  return (
    <FormDialog title="Cancel this booking?" size="sm" values={values} version={booking.version}>
      <input type="hidden" name="fullRefund" value={heldPaise} />
      <input type="hidden" name="policyRefund" value={booking.cancellationRefundPaise} />
      <p className="wide">{`${booking.contactName} with ${booking.driverName}, ${describeSlot(parseSlot(booking))}.`}</p>
      {series && <p className="wide muted">The rest of its series stays, and this trip can be reopened.</p>}
      {payer && <p className="wide muted">{`${payer.name} is not charged for it.`}</p>}
      <InputField
        wide
        name="reason"
        label="Reason"
        hint="The customer is told this."
        maxLength={MAX_LENGTH.place}
        required
      />
      {heldPaise > 0 && (
        <>
          <p className="wide">{`All ${formatRupees(heldPaise)} that the customer has paid is refunded, unless they asked to cancel.`}</p>
          <TickField
            name="atCustomersRequest"
            label={`The customer asked: refund ${formatRupees(booking.cancellationRefundPaise)} by the policy`}
          />
        </>
      )}
      <DialogActions closeLabel="Keep Booking">
        <SubmitButton busyLabel="Cancelling..." {...DANGER}>
          Cancel Booking
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
