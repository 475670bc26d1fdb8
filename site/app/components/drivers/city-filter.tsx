import type { ReactNode } from "react";
import { type Option, SelectField } from "~/components/forms/field.tsx";
import { useStaff } from "~/shell/use-staff.ts";

/** A dispatcher who is kept to some cities is offered only those. */
export function CityFilter({ cities, oneAtATime }: { cities: string[]; oneAtATime?: boolean }): ReactNode {
  const own = useStaff().cities;
  const unchosen = oneAtATime ? "Choose a city" : own ? "All your cities" : "All cities";
  const all: Option[] = own && oneAtATime ? [] : [["", unchosen]];
  return (
    <SelectField name="city" label="City" options={[...all, ...(own ?? cities).map((city): Option => [city, city])]} />
  );
}
