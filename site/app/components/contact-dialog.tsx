import { MAX_LENGTH } from "@drivesaathi/shared/limits";
import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/schemas/booking";
import type { ReactNode } from "react";
import { DialogActions } from "./dialog.tsx";
import { InputField, TextareaField } from "./field.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { SubmitButton } from "./submit-button.tsx";
import { asFields } from "./tick-fields.tsx";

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
      <TextareaField
        wide
        name="specialRequests"
        label="Special Requests (optional)"
        rows={3}
        maxLength={MAX_LENGTH.specialRequests}
      />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Details</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
