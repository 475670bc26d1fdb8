import type { SystemStyleObject } from "@chakra-ui/react";
import type { BookingType } from "@drivesaathi/shared/domain/hire";
import { durationPhrase, HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { TripType } from "@drivesaathi/shared/domain/tariff";
import { TRIP_TYPES, tripTypePhrase } from "@drivesaathi/shared/domain/tariff";
import { GEARBOXES, VEHICLE_TYPES, vehiclePhrase } from "@drivesaathi/shared/domain/vehicle-types";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { formStyles, InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { SegmentedField } from "~/components/forms/segmented-field.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { useSay } from "~/shell/use-say.ts";

/** For a form with these fields. The stylesheet shows those that the choices call for, so it needs no JavaScript. */
export const tripFormStyles: SystemStyleObject = {
  ...formStyles,
  gridTemplateColumns: "repeat(2, minmax(0, 1fr))",
  "& .without-script": { "@media (scripting: enabled)": { display: "none" } },
  "& [data-for]": { display: "none" },
  ...Object.fromEntries(
    [...TRIP_TYPES, "tomorrow", "later"].map((choice) => [
      `&:has([value=${choice}]:checked) [data-for~=${choice}]`,
      { display: "block" },
    ]),
  ),
};

export function TripTypeField({ offered = TRIP_TYPES }: { offered?: readonly TripType[] }): ReactNode {
  const say = useSay();
  return (
    <SegmentedField
      name="tripType"
      legend={say(phrase("trip_form.type"))}
      options={offered.map((tripType) => [tripType, say(tripTypePhrase(tripType))])}
    >
      {offered.map((tripType) => (
        <p key={tripType} data-for={tripType} className="muted">
          {say(phrase("trip_form.type_hint", { tripType }))}
        </p>
      ))}
    </SegmentedField>
  );
}

export function LengthFields(): ReactNode {
  const say = useSay();
  const lengthsOf = (bookingType: BookingType): Option[] =>
    Array.from({ length: HIRE_TERMS[bookingType].maxDuration }, (_, index) => [
      index + 1,
      say(durationPhrase({ bookingType, duration: index + 1 })),
    ]);
  return (
    <>
      <div data-for="local one_way">
        <SelectField name="duration" label={say(phrase("trip_form.hours"))} options={lengthsOf("hourly")} />
      </div>
      <div data-for="outstation">
        <SelectField name="days" label={say(phrase("trip_form.days"))} options={lengthsOf("daily")} />
      </div>
    </>
  );
}

/** Its page needs the `vehicle` messages too. */
export function CarFields(): ReactNode {
  const say = useSay();
  const anyOr = (choices: readonly string[]): Option[] => [
    ["", say(phrase("trip_form.any"))],
    ...choices.map((choice): Option => [choice, say(vehiclePhrase(choice))]),
  ];
  return (
    <>
      <SelectField name="gearbox" label={say(phrase("trip_form.gearbox"))} options={anyOr(GEARBOXES)} />
      <SelectField name="vehicleType" label={say(phrase("trip_form.vehicle_type"))} options={anyOr(VEHICLE_TYPES)} />
    </>
  );
}

/** Where to meet a customer, and how to reach them. A form without trip types always asks where the trip ends. */
export function MeetingFields({
  hasTripTypes,
  pickupHint,
  forPassenger,
}: {
  hasTripTypes: boolean;
  pickupHint?: string;
  forPassenger?: boolean;
}): ReactNode {
  const say = useSay();
  const { firm } = useRootData();
  const ownPhone = firm.phoneRequired ? "trip_form.phone" : "trip_form.phone_optional";
  return (
    <>
      <InputField
        wide
        name="pickupLocation"
        label={say(phrase("trip_form.pickup"))}
        placeholder={say(phrase("trip_form.pickup_example"))}
        hint={pickupHint}
        maxLength={MAX_LENGTH.place}
        required
      />
      <div className="wide" data-for={hasTripTypes ? "one_way" : undefined}>
        <InputField
          name="dropoffLocation"
          label={say(phrase("trip_form.dropoff"))}
          placeholder={say(phrase("trip_form.dropoff_example"))}
          maxLength={MAX_LENGTH.place}
          required
        />
      </div>
      <InputField
        wide
        name="phone"
        label={say(phrase(forPassenger ? "credit.passenger_phone" : ownPhone))}
        required={firm.phoneRequired}
        type="tel"
        autoComplete={forPassenger ? "off" : "tel"}
        hint={say(phrase(forPassenger ? "credit.passenger_phone_hint" : "trip_form.phone_hint"))}
        maxLength={MAX_LENGTH.phone}
      />
    </>
  );
}
