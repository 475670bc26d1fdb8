import { formatAdminDateTime, toClockField } from "@drivesaathi/shared/india-time";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { costFields } from "~/components/cost-fields.ts";
import { DialogActions } from "~/components/dialog.tsx";
import { InputField } from "~/components/field.tsx";
import { FormDialog } from "~/components/form-dialog.tsx";
import { AmountField } from "~/components/money-forms.tsx";
import { Notice } from "~/components/notice.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { submitBillStep } from "~/server/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadDeskBooking;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitBillStep(visit, {
    step: "trip",
    amounts: ["tolls", "parking", "cash"],
    toast: success("Trip Saved", "The bill follows from it."),
  });
}

export default function EditTrip(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const values = {
    ...costFields(booking),
    started: toClockField(booking.tripStartedAt),
    ended: toClockField(booking.tripEndedAt),
  };
  return (
    <FormDialog title="Edit Trip" values={values}>
      {booking.bill.final && (
        <Notice tone="warning">The bill is closed. A change to its total issues a credit or debit note.</Notice>
      )}
      <InputField
        name="started"
        label="Started"
        type="datetime-local"
        hint={`Booked for ${formatAdminDateTime(booking.startsAt)}`}
      />
      <InputField
        name="ended"
        label="Ended"
        type="datetime-local"
        hint="An end completes the trip. Clearing it resumes the trip."
      />
      <AmountField name="tolls" label="Tolls" />
      <AmountField name="parking" label="Parking" />
      <AmountField name="cash" label="Cash Taken by the Driver" />
      {booking.bookingType === "daily" && (
        <InputField name="dutyHours" label="Hours on Duty" hint="All days together." inputMode="numeric" />
      )}
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Trip</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
