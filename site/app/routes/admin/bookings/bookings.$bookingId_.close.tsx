import { STATUS_LABELS } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { changeDeskBooking, loadFor } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadFor("complete");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return changeDeskBooking(visit, "closeBooking", {
    request: (typed) => ({ outcome: typed.intent, ...typed }),
    failed: "The trip was not closed.",
    toast: ({ status }) => success("Trip Closed", `It is marked ${STATUS_LABELS[status]}.`),
  });
}

export default function CloseTrip(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const heldPaise = booking.bill.paidPaise - booking.bill.refundingPaise;
  const kept = heldPaise > 0 ? `, and all ${formatRupees(heldPaise)} that was paid is kept` : "";
  const noShowCost = booking.payer ? `, and ${booking.payer.name} is not charged` : kept;
  return (
    <FormDialog title="How did the trip end?" version={booking.version}>
      <p className="wide">{`${booking.contactName} with ${booking.driverName}, ${describeSlot(parseSlot(booking))}.`}</p>
      {booking.tripStartedAt ? (
        <InputField
          wide
          name="ended"
          label="Ended"
          type="datetime-local"
          hint={`It started on ${formatAdminDateTime(booking.tripStartedAt)}, and any overtime is worked out from its end.`}
          required
        />
      ) : (
        <p className="wide muted">
          {`A completed trip goes on to its bill. A no-show frees the driver${noShowCost}. You can reopen the booking after either.`}
        </p>
      )}
      <DialogActions closeLabel="Not Now">
        {!booking.tripStartedAt && (
          <SubmitButton value="no_show" variant="outline" busyLabel="Saving...">
            Mark No-Show
          </SubmitButton>
        )}
        <SubmitButton value="completed" busyLabel="Saving...">
          Mark Completed
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
