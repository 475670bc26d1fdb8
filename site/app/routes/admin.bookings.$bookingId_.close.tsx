import { STATUS_LABELS } from "@drivesaathi/shared/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/hire";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DialogActions } from "~/components/dialog.tsx";
import { FormDialog } from "~/components/form-dialog.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { changeDeskBooking, loadDeskBooking } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const loader = loadDeskBooking;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return changeDeskBooking(visit, "close", {
    title: "Trip Closed",
    failed: "The trip was not closed.",
    describe: ({ status }) => `It is marked ${STATUS_LABELS[status]}.`,
  });
}

export default function CloseTrip(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  return (
    <FormDialog title="How did the trip end?">
      <p className="wide">{`${booking.contactName} with ${booking.driverName}, ${describeSlot(parseSlot(booking))}.`}</p>
      <p className="wide muted">
        A completed trip goes on to its bill. A no-show frees the driver, and nothing is refunded. Neither can be
        undone.
      </p>
      <DialogActions closeLabel="Not Now">
        <SubmitButton value="no_show" variant="outline" busyLabel="Saving...">
          Mark No-Show
        </SubmitButton>
        <SubmitButton value="completed" busyLabel="Saving...">
          Mark Completed
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
