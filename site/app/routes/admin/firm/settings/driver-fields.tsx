import { Heading } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";

// Not a tick: an empty one sends nothing, and the service keeps a setting that is left out.
const APPLICATIONS: Option[] = [
  ["true", "Open"],
  ["false", "Closed"],
];

export function DriverFields({ texting }: { texting: boolean }): ReactNode {
  return (
    <>
      <Heading size="md">Drivers</Heading>
      <InputField
        name="acceptMinutes"
        label="Time to Accept a Job (minutes)"
        inputMode="numeric"
        hint={
          texting
            ? "Then a job for any driver can go to the next one. Otherwise the dashboard alerts you."
            : "Then the dashboard alerts you."
        }
        required
      />
      <SelectField
        name="takesApplications"
        label="Applications"
        options={APPLICATIONS}
        hint="Whether drivers can apply on the site."
      />
    </>
  );
}
