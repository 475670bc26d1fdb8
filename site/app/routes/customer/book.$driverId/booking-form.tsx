import { Button, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { OptionalBilling } from "~/components/billing/billing-fields.tsx";
import { SpecialRequestsField } from "~/components/bookings/special-requests-field.tsx";
import { FieldsFrom, formStyles, InputField, StyledForm } from "~/components/forms/field.tsx";
import { FocusHere } from "~/components/forms/focus-here.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Busy } from "~/server/bookings/busy-from.server.ts";
import { mustPayFirst } from "~/shell/payment-words.ts";
import { useRootData } from "~/shell/root-data.ts";
import { BusyTimes } from "./busy-times.tsx";
import { OtherChoices } from "./other-choices.tsx";
import { PriceSummary } from "./price-summary.tsx";
import type { Outcome } from "./submit-booking.server.ts";
import { hireOf, pickTrip, slotOfTrip, type Trip } from "./trip.ts";
import { useBusy } from "./use-busy.ts";
import { WhenFields } from "./when-fields.tsx";

export interface Offer {
  driver: Driver;
  busy: Busy;
  /** What the form starts with: a draft from before login, or the time chosen in the listing. */
  trip: Trip;
  isRestored: boolean;
  dates: { min: string; max: string };
  requestKey: string;
}

const styles: SystemStyleObject = {
  ...formStyles,
  layerStyle: "card",
  gridRow: { md: "span 2" },
  p: { base: "4", md: "6" },
  gridTemplateColumns: { base: "1fr 1fr", lg: "repeat(3, 1fr)" },
  "& .without-script": { "@media (scripting: enabled)": { display: "none" } },
};

export function BookingForm({ offer, outcome }: { offer: Offer; outcome: Outcome | undefined }): ReactNode {
  const { driver, dates } = offer;
  const { role, firm } = useRootData();
  const start = outcome?.values ?? offer.trip;
  const form = useRef<HTMLFormElement>(null);
  const [trip, setTrip] = useState<Trip>(start);
  const readFields = useCallback(() => {
    if (form.current) setTrip(pickTrip(Object.fromEntries(new FormData(form.current))));
  }, []);
  // On a slow phone, people start typing before the script arrives.
  useEffect(readFields, [readFields]);

  // Sending the form as a visitor saves it and leads to the login, which the header's plain link would not.
  useEffect(() => {
    const loginByForm = (event: MouseEvent): void => {
      if (!(event.target instanceof Element && event.target.closest("header a.login"))) return;
      event.preventDefault();
      form.current?.requestSubmit();
    };
    document.addEventListener("click", loginByForm);
    return () => document.removeEventListener("click", loginByForm);
  }, []);

  const hire = hireOf(trip);
  const slot = slotOfTrip(trip);
  const { totalPaise } = priceTrip(driver, firm, hire, slot);
  const confirmLabel = mustPayFirst(firm) ? "Continue to Payment" : "Confirm Booking";
  const bookableDate = trip.date && trip.date >= dates.min && trip.date <= dates.max ? trip.date : undefined;
  const busy = useBusy(driver.id, outcome?.busy ?? offer.busy, bookableDate);

  return (
    <StyledForm css={styles} ref={form} method="post" noValidate onChange={readFields}>
      <Heading size="lg" className="wide">
        Book Your Driver
      </Heading>
      <input type="hidden" name="requestKey" value={offer.requestKey} />
      {/* The total on show. If the fields come to another, as they can without JavaScript, the service asks again. */}
      <input type="hidden" name="quotedTotalPaise" value={totalPaise} />
      <FormAlert failure={outcome} />
      {(outcome ? !outcome.toast : offer.isRestored) && (
        <FocusHere cause={outcome ?? offer}>
          <Notice tone="info">{`Not booked yet. Check the details, then confirm to book for ${formatRupees(totalPaise)}.`}</Notice>
        </FocusHere>
      )}
      {outcome?.alternatives && (
        <>
          {/* Enter presses the first submit button, which must not be one of the choices. */}
          <button type="submit" hidden />
          <OtherChoices driver={driver} hire={hire} slot={slot} {...outcome.alternatives} />
        </>
      )}
      <FieldsFrom values={start} fieldErrors={outcome?.fieldErrors}>
        <WhenFields bookingType={hire.bookingType} dates={dates} />
        {driver.available && (
          <div className="wide" aria-live="polite">
            <BusyTimes driverName={driver.name} busy={busy} slot={slot} />
          </div>
        )}
        <InputField
          wide
          name="pickupLocation"
          label="Pickup Location"
          placeholder="Where is your car?"
          maxLength={MAX_LENGTH.place}
          required
        />
        <InputField
          wide
          name="dropoffLocation"
          label="Dropoff Location"
          placeholder="Where does the trip end?"
          maxLength={MAX_LENGTH.place}
          required
        />
        <InputField
          wide
          name="phone"
          label={firm.phoneRequired ? "Mobile Number" : "Mobile Number (optional)"}
          required={firm.phoneRequired}
          type="tel"
          autoComplete="tel"
          hint="So that we can reach you on the day."
          maxLength={MAX_LENGTH.phone}
        />
        <SpecialRequestsField />
        {firm.gstin && <OptionalBilling />}
      </FieldsFrom>
      <PriceSummary rates={driver} hire={hire} slot={slot} />
      <SubmitButton
        className="wide"
        size="lg"
        variant="surface"
        busyLabel="Confirming Booking..."
        disabled={!driver.available}
      >
        {driver.available ? confirmLabel : "Currently Unavailable"}
      </SubmitButton>
      <Button type="submit" className="wide without-script" variant="outline" name="intent" value="preview">
        Update Total
      </Button>
      {!role && <p className="wide muted">You will be asked to login or sign up. What you typed is kept.</p>}
    </StyledForm>
  );
}
