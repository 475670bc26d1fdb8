import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { SegmentedField } from "~/components/forms/segmented-field.tsx";
import type { DateRange } from "~/shell/typed-trip.ts";
import { useSay } from "~/shell/use-say.ts";
import { LengthFields, TripTypeField } from "./trip-fields.tsx";

const WHENS = ["now", "tomorrow", "later"] as const;

/** All that the price of any driver depends on. Its form needs `tripFormStyles`. */
export function WhereAndWhen({ cities, dates }: { cities: string[]; dates: DateRange }): ReactNode {
  const say = useSay();
  const unchosen: Option[] = cities.length > 1 ? [["", say(phrase("trip_form.choose_city"))]] : [];
  return (
    <>
      <TripTypeField />
      <SelectField
        name="city"
        label={say(phrase("trip_form.city"))}
        options={[...unchosen, ...cities.map((city): Option => [city, city])]}
        required
      />
      <LengthFields />
      <SegmentedField
        name="when"
        legend={say(phrase("trip_form.when"))}
        options={WHENS.map((when) => [when, say(phrase("trip_form.when_name", { when }))])}
      />
      <div data-for="later">
        <InputField name="date" label={say(phrase("trip_form.date"))} type="date" {...dates} />
      </div>
      <div data-for="tomorrow later">
        <InputField
          name="startTime"
          label={say(phrase("trip_form.time"))}
          type="time"
          hint={say(phrase("trip_form.india_time"))}
        />
      </div>
    </>
  );
}
