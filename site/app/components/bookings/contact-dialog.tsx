import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { SpecialRequestsField } from "./special-requests-field.tsx";

/** `children` is the email, which only staff can change here. */
export function ContactDialog({
  booking,
  children,
}: {
  booking: OwnBooking | BookingWithHistory;
  children?: ReactNode;
}): ReactNode {
  const { contactName, contactPhone: phone, contactEmail, specialRequests } = booking;
  const values = asFields({ contactName, phone, contactEmail, specialRequests });
  return (
    <FormDialog title="Correct Details" size="sm" values={values} version={booking.contactVersion}>
      <InputField wide name="contactName" label="Name" autoComplete="off" maxLength={MAX_LENGTH.name} required />
      <InputField wide name="phone" label="Mobile Number" type="tel" autoComplete="off" maxLength={MAX_LENGTH.phone} />
      {children}
      <SpecialRequestsField />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Details</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
