import { formatAdminDateTime, toClockField } from "@drivesaathi/shared/domain/india-time";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { costFields } from "~/components/billing/cost-fields.ts";
import { LateCosts } from "~/components/billing/late-costs.tsx";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickField } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { submitOnBill } from "~/server/bookings/desk-bill.server.ts";
import { deskBookingLoader } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { useStaff } from "~/shell/use-staff.ts";

export const loader = deskBookingLoader("bookings:write");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  const send = (typed: Fields, id: string): Promise<Reply<unknown>> =>
    sendInPaise(typed, ["tolls", "parking", "cash"], (fields) => {
      // A box that is not ticked sends nothing, which to the service would mean "as it is".
      const earlyStartCharged = typed.openedVersion ? typed.earlyStartCharged === "true" : undefined;
      return callService(visit, "correctTrip", { bookingId: id, input: { ...fields, earlyStartCharged } });
    });
  return submitOnBill(visit, "bookings:write", send, success("Trip Saved", "The bill follows from it."));
}

export default function EditTrip(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const { may } = useStaff();
  const isUninvoiced = booking.payer?.invoiceNumber === null;
  const values = {
    ...costFields(booking),
    started: toClockField(booking.tripStartedAt),
    ended: toClockField(booking.tripEndedAt),
    earlyStartCharged: String(booking.earlyStartCharged),
  };
  return (
    <FormDialog title="Edit Trip" values={values} version={booking.tripVersion}>
      <AgreedRefund />
      <LateCosts driver={booking} />
      {booking.bill.final && (
        <Notice tone="warning">
          {may("finance:manage")
            ? `The bill is closed. A change to its total ${isUninvoiced ? "goes on the monthly invoice" : "issues a credit or debit note"}.`
            : "The bill is closed. Ask an accountant or an owner to reopen it first."}
        </Notice>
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
      <TickField
        name="earlyStartCharged"
        label="The customer asked for an early start: charge the time before the booked start"
      />
      {booking.earlierDrivers.length > 0 && (
        <p className="wide muted">{`These costs are ${booking.driverName}'s own.`}</p>
      )}
      <AmountField name="tolls" label="Tolls" />
      <AmountField name="parking" label="Parking" />
      {!booking.payer && <AmountField name="cash" label="Cash Taken by the Driver" />}
      {booking.bookingType === "daily" && (
        <InputField
          name="dutyHours"
          label="Hours on Duty"
          hint="All days together. Left empty, none over the limit are charged."
          inputMode="numeric"
        />
      )}
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Trip</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
