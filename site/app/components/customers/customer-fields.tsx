import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { GEARBOXES, VEHICLE_TYPES } from "@drivesaathi/shared/domain/vehicle-types";
import type { ReactNode } from "react";
import type { Option } from "~/components/forms/field.tsx";
import { InputField, SelectField, TextareaField } from "~/components/forms/field.tsx";

const choices = (values: readonly string[]): Option[] => [
  ["", "Not known"],
  ...values.map((value): Option => [value, value]),
];

export function CustomerFields({ emailHint }: { emailHint?: string }): ReactNode {
  return (
    <>
      <InputField name="name" label="Name" maxLength={MAX_LENGTH.name} autoComplete="off" required />
      <InputField name="email" label="Email (optional)" type="email" autoComplete="off" hint={emailHint} />
      <InputField name="city" label="City" maxLength={MAX_LENGTH.name} autoComplete="off" />
      <InputField name="car" label="Car" hint="Its make, colour or number plate." maxLength={MAX_LENGTH.name} />
      <SelectField name="gearbox" label="Gearbox" options={choices(GEARBOXES)} />
      <SelectField name="vehicleType" label="Vehicle Type" options={choices(VEHICLE_TYPES)} />
      <InputField wide name="address" label="Usual Pickup" maxLength={MAX_LENGTH.place} autoComplete="off" />
      <TextareaField
        wide
        name="notes"
        label="Notes"
        hint="For staff. They are in the file if the customer asks for their data."
        rows={3}
        maxLength={MAX_LENGTH.specialRequests}
      />
    </>
  );
}
