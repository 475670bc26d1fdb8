import { describeDuration, describeSlot, HIRE_TERMS, parseSlot } from "@drivesaathi/shared/hire";
import { toDateField, toTimeField } from "@drivesaathi/shared/india-time";
import { MAX_LENGTH } from "@drivesaathi/shared/limits";
import { formatRupees } from "@drivesaathi/shared/money";
import { hirePaise } from "@drivesaathi/shared/price";
import { FULL_REFUND_HOURS, isLate } from "@drivesaathi/shared/refund-policy";
import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/schemas/booking";
import type { ReactNode } from "react";
import { DialogActions } from "./dialog.tsx";
import { InputField, type Option, SelectField } from "./field.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { Notice } from "./notice";
import { SubmitButton } from "./submit-button.tsx";

/** The same for a customer and for staff. */
export function MoveDialog({ booking, now }: { booking: OwnBooking | BookingWithHistory; now: number }): ReactNode {
  const { bookingType, pickupLocation, dropoffLocation, startsAt } = booking;
  const durations = Array.from({ length: HIRE_TERMS[bookingType].maxDuration }, (_, index): Option => {
    const hire = { bookingType, duration: index + 1 };
    return [hire.duration, `${describeDuration(hire)}, ${formatRupees(hirePaise(booking, hire))}`];
  });
  const values = {
    date: toDateField(startsAt),
    startTime: toTimeField(startsAt),
    duration: String(booking.duration),
    pickupLocation,
    dropoffLocation,
  };
  return (
    <FormDialog title="Move Booking" values={values}>
      <p className="wide muted">
        {`It is now ${describeSlot(parseSlot(booking))}. If ${booking.driverName} is not free at the new time, it stays as it is.`}
      </p>
      {booking.bill.paidPaise > 0 && isLate(Date.parse(startsAt), now) && (
        <Notice tone="warning">{`The start is less than ${FULL_REFUND_HOURS} hours away. After a move, cancelling still counts as late, and any difference in price goes back only after the trip.`}</Notice>
      )}
      <InputField name="date" label="Date" type="date" required />
      <InputField name="startTime" label="Start Time" type="time" hint="India time" required />
      <SelectField
        wide
        name="duration"
        label="Duration"
        hint="Before any night charge or allowance."
        options={durations}
      />
      <InputField wide name="pickupLocation" label="Pickup Location" maxLength={MAX_LENGTH.place} required />
      <InputField wide name="dropoffLocation" label="Dropoff Location" maxLength={MAX_LENGTH.place} required />
      <DialogActions>
        <SubmitButton busyLabel="Moving...">Move Booking</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
