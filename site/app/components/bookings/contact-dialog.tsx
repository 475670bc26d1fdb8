import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { useSay } from "~/shell/use-say.ts";
import { SpecialRequestsField } from "./special-requests-field.tsx";

/** `children` is the email, which only staff can change here. Needs the `correct` and `trip_form` messages. */
export function ContactDialog({
  booking,
  children,
}: {
  booking: OwnBooking | BookingWithHistory;
  children?: ReactNode;
}): ReactNode {
  const say = useSay();
  const { contactName, contactPhone: phone, contactEmail, specialRequests } = booking;
  const values = asFields({ contactName, phone, contactEmail, specialRequests });
  return (
    <FormDialog title={say(phrase("correct.title"))} size="sm" values={values} version={booking.contactVersion}>
      <InputField
        wide
        name="contactName"
        label={say(phrase("correct.name"))}
        autoComplete="off"
        maxLength={MAX_LENGTH.name}
        required
      />
      <InputField
        wide
        name="phone"
        label={say(phrase("correct.phone"))}
        type="tel"
        autoComplete="off"
        maxLength={MAX_LENGTH.phone}
      />
      {children}
      <SpecialRequestsField />
      <DialogActions closeLabel={say(phrase("common.cancel"))}>
        <SubmitButton busyLabel={say(phrase("common.saving"))}>{say(phrase("correct.save"))}</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
