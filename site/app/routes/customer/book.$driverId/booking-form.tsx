import { Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import type { TripType } from "@drivesaathi/shared/domain/tariff";
import { TRIP_TYPES } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { OptionalBilling } from "~/components/billing/billing-fields.tsx";
import { ConfirmButtons } from "~/components/bookings/confirm-buttons.tsx";
import { priceOfDriver } from "~/components/bookings/price-of-driver.ts";
import { SpecialRequestsField } from "~/components/bookings/special-requests-field.tsx";
import { MeetingFields, tripFormStyles } from "~/components/bookings/trip-fields.tsx";
import { useLoginByForm, useTypedTrip } from "~/components/bookings/use-typed-trip.ts";
import { EnterButton } from "~/components/forms/enter-button.tsx";
import { FieldsFrom, StyledForm } from "~/components/forms/field.tsx";
import { FocusHere } from "~/components/forms/focus-here.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Busy } from "~/server/bookings/busy-from.server.ts";
import { useRootData } from "~/shell/root-data.ts";
import type { DateRange } from "~/shell/typed-trip.ts";
import { hireOf, type Trip, tripTypeIn, withTripType } from "~/shell/typed-trip.ts";
import { useSay } from "~/shell/use-say.ts";
import { BusyTimes } from "./busy-times.tsx";
import { OtherChoices } from "./other-choices.tsx";
import { PriceSummary } from "./price-summary.tsx";
import type { Outcome } from "./submit-booking.server.ts";
import { useBusy } from "./use-busy.ts";
import { WhenFields } from "./when-fields.tsx";

export interface Offer {
  driver: Driver;
  busy: Busy;
  /** What the form starts with: a draft from before login, or the time chosen in the listing. */
  trip: Trip;
  isRestored: boolean;
  dates: DateRange;
  requestKey: string;
}

const styles: SystemStyleObject = {
  ...tripFormStyles,
  layerStyle: "card",
  gridRow: { md: "span 2" },
  p: { base: "4", md: "6" },
  gridTemplateColumns: { base: "1fr 1fr", lg: "repeat(3, 1fr)" },
};

/** The form has trip types only where there are tariffs, and then only theirs. */
function fitted(trip: Trip, offered: TripType[]): Trip {
  if (offered.length === 0) return { ...trip, tripType: undefined };
  return { ...withTripType(trip), tripType: offered.find((type) => type === tripTypeIn(trip)) ?? offered[0] };
}

export function BookingForm({ offer, outcome }: { offer: Offer; outcome: Outcome | undefined }): ReactNode {
  const { driver, dates } = offer;
  const { firm } = useRootData();
  const say = useSay();
  const offered = TRIP_TYPES.filter((type) => driver.tariffs.some(({ tripType }) => tripType === type));
  const start = fitted(outcome?.values ?? offer.trip, offered);
  const { form, trip, readFields } = useTypedTrip(start);
  useLoginByForm(form);

  const price = priceOfDriver(firm, driver, trip);
  const totalPaise = price?.totalPaise ?? 0;
  const bookableDate = trip.date && trip.date >= dates.min && trip.date <= dates.max ? trip.date : undefined;
  const busy = useBusy(driver.id, outcome?.busy ?? offer.busy, bookableDate);

  return (
    <StyledForm css={styles} ref={form} method="post" noValidate onChange={readFields}>
      <Heading size="lg" className="wide">
        {say(phrase("named_driver.heading"))}
      </Heading>
      <input type="hidden" name="requestKey" value={offer.requestKey} />
      {/* The total on show. If the fields come to another, as they can without JavaScript, the service asks again. */}
      <input type="hidden" name="quotedTotalPaise" value={totalPaise} />
      <FormAlert failure={outcome} />
      {(outcome ? !outcome.toast : offer.isRestored) && (
        <FocusHere cause={outcome ?? offer}>
          <Notice tone="info">{say(phrase("trip_form.not_booked", { totalPaise }))}</Notice>
        </FocusHere>
      )}
      {outcome?.alternatives && (
        <>
          <EnterButton />
          <OtherChoices driver={driver} trip={trip} {...outcome.alternatives} />
        </>
      )}
      <FieldsFrom values={start} fieldErrors={outcome?.fieldErrors}>
        <WhenFields bookingType={hireOf(trip).bookingType} tripTypes={offered} dates={dates} />
        {driver.available && (
          <div className="wide" aria-live="polite">
            <BusyTimes driverName={driver.name} busy={busy} slot={price?.slot} />
          </div>
        )}
        <MeetingFields hasTripTypes={offered.length > 0} />
        <SpecialRequestsField />
        {firm.gstin && <OptionalBilling />}
      </FieldsFrom>
      {price && <PriceSummary price={price} />}
      <ConfirmButtons instead={driver.available ? undefined : say(phrase("profile.unavailable"))} />
    </StyledForm>
  );
}
