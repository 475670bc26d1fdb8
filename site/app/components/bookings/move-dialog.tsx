import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { durationPhrase, HIRE_TERMS, parseSlot } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { slotOfTrip, startFields } from "~/shell/typed-trip.ts";
import { useSay } from "~/shell/use-say.ts";

interface Props {
  booking: OwnBooking | BookingWithHistory;
  byStaff?: boolean;
  /** What only one of its two users is asked or told. */
  children: ReactNode;
}

/** The route's loader has to send the `move` messages. */
export function MoveDialog({ booking, byStaff, children }: Props): ReactNode {
  const say = useSay();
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
  const agreed = terms.agreedPaise !== undefined && say(phrase("move.agreed", { agreedPaise: terms.agreedPaise }));
  const hasNightCharge = terms.nightChargePaise > 0 || Boolean(terms.tariff?.nightBands.length);
  const needsDropoff = (booking.tripType ?? "one_way") === "one_way";

  return (
    <FormDialog title={say(phrase("move.title"))} values={values} version={booking.version}>
      <p className="wide muted">
        {say(phrase("move.booked_for", { bookedSlot: parseSlot(booking) }))}{" "}
        {say(booking.anyDriver ? phrase("move.any_driver") : phrase("move.named_driver", { name: booking.driverName }))}
      </p>
      <AgreedRefund />
      {hires.map(({ duration, totalPaise }) => (
        <input key={duration} type="hidden" name={`total${duration}`} value={totalPaise} />
      ))}
      <InputField name="date" label={say(phrase("move.date"))} type="date" required />
      <InputField
        name="startTime"
        label={say(phrase("move.start_time"))}
        type="time"
        hint={say(phrase("move.india_time"))}
        required
      />
      {agreed && !byStaff ? (
        <p className="wide muted">
          {agreed} {say(phrase("move.contact_us"))}
        </p>
      ) : (
        <>
          <SelectField
            wide
            name="duration"
            label={say(phrase("move.duration"))}
            hint={agreed || (hasNightCharge && say(phrase("move.night_charge")))}
            options={hires.map(
              (hire): Option => [hire.duration, `${say(durationPhrase(hire))}, ${formatRupees(hire.totalPaise)}`],
            )}
          />
          <InputField
            wide
            name="pickupLocation"
            label={say(phrase("move.pickup"))}
            maxLength={MAX_LENGTH.place}
            required
          />
          <InputField
            wide
            name="dropoffLocation"
            label={needsDropoff ? say(phrase("move.dropoff")) : say(phrase("move.optional_dropoff"))}
            maxLength={MAX_LENGTH.place}
            required={needsDropoff}
          />
        </>
      )}
      {children}
      <DialogActions>
        <SubmitButton busyLabel={say(phrase("move.moving"))}>{say(phrase("move.title"))}</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
