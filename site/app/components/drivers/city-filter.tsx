import type { ReactNode } from "react";
import { type Option, SelectField } from "~/components/forms/field.tsx";

export function CityFilter({ cities }: { cities: string[] }): ReactNode {
  return (
    <SelectField
      name="city"
      label="City"
      options={[["", "All cities"], ...cities.map((city): Option => [city, city])]}
    />
  );
}
