import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { describeDuration, describeSlot, HIRE_TERMS, parseSlot } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { slotOfTrip, startFields } from "~/shell/typed-trip.ts";

interface Props {
  booking: OwnBooking | BookingWithHistory;
  byStaff?: boolean;
  /** What only one of its two users is asked or told. */
  children: ReactNode;
}

export function MoveDialog({ booking, byStaff, children }: Props): ReactNode {
  const { bookingType, pickupLocation, dropoffLocation, startsAt, terms } = booking;
  const values = {
    ...startFields(startsAt),
    duration: String(booking.duration),
    pickupLocation,
    dropoffLocation,
  };
  const { date = "", startTime = "" } = useActionData<FormFailure>()?.values ?? values;
  const hires = Array.from({ length: HIRE_TERMS[bookingType].maxDuration }, (_, index) => {
    const hire = { bookingType, duration: index + 1 };

    return { ...hire, ...priceTrip(booking, terms, hire, slotOfTrip(hire, { date, startTime })) };
  }).filter(({ duration }) => duration >= (terms.tariff?.packageHours ?? 0));
  const agreed =
    terms.agreedPaise !== undefined && `Its price was agreed at ${formatRupees(terms.agreedPaise)}, and stays.`;
  const hasNightCharge = terms.nightChargePaise > 0 || Boolean(terms.tariff?.nightBands.length);
  const needsDropoff = (booking.tripType ?? "one_way") === "one_way";

  return (
    <FormDialog title="Move Booking" values={values} version={booking.version}>
      <p className="wide muted">
        {`It is booked for ${describeSlot(parseSlot(booking))}. ${booking.anyDriver ? "If the new time cannot be given, it stays as it is. It may mean another driver." : `If ${booking.driverName} is not free at the new time, it stays as it is.`}`}
      </p>
      <AgreedRefund />
      {hires.map(({ duration, totalPaise }) => (
        <input key={duration} type="hidden" name={`total${duration}`} value={totalPaise} />
      ))}
      <InputField name="date" label="Date" type="date" required />
      <InputField name="startTime" label="Start Time" type="time" hint="India time" required />
      {agreed && !byStaff ? (
        <p className="wide muted">{`${agreed} To change its length or its places, please contact us.`}</p>
      ) : (
        <>
          <SelectField
            wide
            name="duration"
            label="Duration"
            hint={agreed || (hasNightCharge && "If the new time changes the night charge, you are asked again.")}
            options={hires.map(
              (hire): Option => [hire.duration, `${describeDuration(hire)}, ${formatRupees(hire.totalPaise)}`],
            )}
          />
          <InputField wide name="pickupLocation" label="Pickup Location" maxLength={MAX_LENGTH.place} required />
          <InputField
            wide
            name="dropoffLocation"
            label={needsDropoff ? "Dropoff Location" : "Dropoff Location (optional)"}
            maxLength={MAX_LENGTH.place}
            required={needsDropoff}
          />
        </>
      )}
      {children}
      <DialogActions>
        <SubmitButton busyLabel="Moving...">Move Booking</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
