import { Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { BOOKING_TYPES, describeDuration, describeSlot, HIRE_TERMS, slotOf } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ReactNode, useState } from "react";
import { OptionalBilling } from "~/components/billing/billing-fields.tsx";
import { SpecialRequestsField } from "~/components/bookings/special-requests-field.tsx";
import { CityFilter } from "~/components/drivers/city-filter.tsx";
import { DriverChoices } from "~/components/drivers/driver-choices.tsx";
import { FieldsFrom, formStyles, InputField, type Option, SelectField, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { useRootData } from "~/shell/root-data.ts";
import type { Offer } from "./find-offer.server.ts";

export interface Outcome extends Partial<FormFailure> {
  values: Fields;
  /** Null when the fields name no usable time, and absent when the drivers were not looked up again. */
  offer?: Offer | null;
}

export interface Desk {
  cities: string[];
  today: string;
  requestKey: string;
  /** From the address, which can name a time. */
  opening: Outcome;
}

const styles: SystemStyleObject = {
  ...formStyles,
  layerStyle: "card",
  p: { base: "4", md: "6" },
  gridTemplateColumns: { md: "1fr 1fr" },
  "& .when": {
    display: "grid",
    gridTemplateColumns: { base: "repeat(2, minmax(0, 1fr))", md: "repeat(3, minmax(0, 1fr))" },
    gap: "3",
    pb: "5",
    borderBottom: "1px solid {colors.line}",
    "& > button": { mt: "1.5625rem", alignSelf: "start", px: "2" },
  },
};

const HIRES = BOOKING_TYPES.flatMap((bookingType) =>
  Array.from(
    { length: HIRE_TERMS[bookingType].maxDuration },
    (_, index): Option => [`${bookingType} ${index + 1}`, describeDuration({ bookingType, duration: index + 1 })],
  ),
);

function FreeDrivers({ time, timeKey, drivers }: Offer): ReactNode {
  const { firm } = useRootData();
  const totalOf = (driver: Driver): number => priceTrip(driver, firm, time, slotOf(time)).totalPaise;
  return (
    <>
      <Heading size="md" className="wide">
        {describeSlot(slotOf(time))}
      </Heading>
      <input type="hidden" name="offeredTime" value={timeKey} />
      {drivers.items.map((driver) => (
        <input key={driver.id} type="hidden" name={`total${driver.id}`} value={totalOf(driver)} />
      ))}
      <DriverChoices drivers={drivers} priceOf={(driver) => formatRupees(totalOf(driver))} />
    </>
  );
}

/** One form for the search and the booking, so that each sees the other's fields and neither loses them. */
export function CallerForm({ desk, outcome }: { desk: Desk; outcome: Outcome }): ReactNode {
  const { firm } = useRootData();
  const [offer, setOffer] = useState(outcome.offer);
  if (outcome.offer !== undefined && outcome.offer !== offer) setOffer(outcome.offer);
  return (
    <StyledForm method="post" noValidate css={styles}>
      <FormAlert failure={outcome} />
      <input type="hidden" name="requestKey" value={desk.requestKey} />
      <FieldsFrom values={outcome.values} fieldErrors={outcome.fieldErrors}>
        <div className="wide when">
          <InputField name="date" label="Date" type="date" min={desk.today} required />
          <InputField name="startTime" label="Start Time" type="time" required />
          <SelectField name="hire" label="Duration" options={HIRES} />
          <CityFilter cities={desk.cities} oneAtATime />
          <InputField
            name="search"
            label="Search"
            type="search"
            placeholder="Name, language"
            maxLength={MAX_LENGTH.search}
          />
          <SubmitButton value="find" variant="outline" busyLabel="Finding...">
            Find Drivers
          </SubmitButton>
        </div>
        {offer && <FreeDrivers {...offer} />}
        <InputField name="contactName" label="Caller's Name" maxLength={MAX_LENGTH.name} autoComplete="off" required />
        <InputField name="phone" label="Mobile Number" type="tel" autoComplete="off" required />
        <InputField
          wide
          name="contactEmail"
          label="Email (optional)"
          type="email"
          autoComplete="off"
          hint="For the confirmation. The booking joins an account only once this address is verified."
        />
        <InputField name="pickupLocation" label="Pickup Location" maxLength={MAX_LENGTH.place} required />
        <InputField name="dropoffLocation" label="Dropoff Location" maxLength={MAX_LENGTH.place} required />
        <SpecialRequestsField rows={2} />
        {firm.gstin && <OptionalBilling />}
      </FieldsFrom>
      <SubmitButton className="wide" busyLabel="Confirming Booking..." disabled={!offer?.drivers.total}>
        {offer?.drivers.total ? "Confirm Booking" : "Find a free driver first"}
      </SubmitButton>
    </StyledForm>
  );
}
