import { Button, chakra, Flex, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import { HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { GEARBOXES, VEHICLE_TYPES, vehiclePhrase } from "@drivesaathi/shared/domain/vehicle-types";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Link, useHref } from "@remix-run/react";
import { ChevronDown } from "lucide-react";
import type { FormEvent, ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { FieldsFrom, formStyles, InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { useSay } from "~/shell/use-say.ts";
import { buttonLook } from "~/theme/recipes.ts";
import type { Filters } from "./filters.ts";
import { useLiveFilters } from "./use-live-filters.ts";

const RATINGS = ["3", "4", "4.5"];
const HOURS = Array.from({ length: HIRE_TERMS.hourly.maxDuration - 1 }, (_, index) => String(index + 2));

const styles: SystemStyleObject = {
  ...formStyles,
  layerStyle: "card",
  px: { base: "4", md: "5" },
  py: { base: "2", md: "5" },

  gap: "3",
  gridTemplateColumns: { base: "1fr 1fr", md: "repeat(3, 1fr)", lg: "repeat(5, 1fr)" },
  "& .field:first-of-type": { gridColumn: { base: "span 2", md: "auto", lg: "span 2" } },
  "& h2": { alignSelf: "center", gridColumn: { md: "1 / -1" } },
  "& details": { hideFrom: "md", justifySelf: "end" },
  "& summary": { ...buttonLook("ghost"), px: "2", mr: "-0.5rem", "&::-webkit-details-marker": { display: "none" } },
  "& [open] svg": { rotate: "180deg" },
  // The fields follow the fold and are not inside it, so that a wide screen shows them whatever its state.
  mdDown: {
    "& details:not([open]) ~ *": { display: "none" },
    // A list cannot wrap its choice, and half a phone's width is only enough for the English ones.
    "&:not(:lang(en-IN)) .field": { gridColumn: "span 2" },
  },
};

/** A value from the address that is not on the list is added to it, so the panel always shows what is applied. */
function choices(
  any: string,
  values: readonly string[],
  chosen: string | undefined,
  label = (value: string) => value,
): Option[] {
  const all = chosen && !values.includes(chosen) ? [...values, chosen] : values;
  return [["", any], ...all.map((value): Option => [value, label(value)])];
}

interface Props {
  filters: Filters;
  fieldErrors: FieldErrors;
  summary: DriverSummary;
  today: string;
}

export function FilterPanel({ filters, fieldErrors, summary, today }: Props): ReactNode {
  const say = useSay();
  const action = useHref("/drivers");
  const { formKey, onChange, onSubmit } = useLiveFilters();
  const fold = useRef<HTMLDetailsElement>(null);
  const hasErrors = Object.keys(fieldErrors).length > 0;
  // Later it only opens by itself, so that it does not shut on someone who has just mended a field.
  const [startsOpen] = useState(hasErrors);
  useEffect(() => {
    if (hasErrors && fold.current) fold.current.open = true;
  }, [hasErrors]);

  function applyAndFold(event: FormEvent<HTMLFormElement>): void {
    onSubmit(event);
    if (hasErrors) return;
    fold.current?.removeAttribute("open");
    fold.current?.querySelector("summary")?.focus();
  }

  const accepted: Filters = Object.fromEntries(Object.entries(filters).filter(([name]) => !(name in fieldErrors)));
  // The time and the length belong to the date.
  const count = Object.keys(accepted).filter((name) => name !== "startTime" && name !== "duration").length;
  const nameOfVehicle = (name: string): string => say(vehiclePhrase(name));
  const nameOfHours = (count: string): string => say(phrase("duration.hourly", { count }));
  const rates = summary.hourlyRateStepsPaise.map((paise) => String(paise / PAISE_PER_RUPEE));
  return (
    <chakra.form
      key={formKey}
      role="search"
      aria-labelledby="filters-title"
      action={action}
      noValidate
      css={styles}
      onChange={onChange}
      onSubmit={applyAndFold}
    >
      <Heading id="filters-title" size="md">
        {say(phrase("listing.panel"))}
      </Heading>
      <details ref={fold} open={startsOpen}>
        <summary>
          {say(phrase("listing.filters"))}{" "}
          {count > 0 && (
            <span className="badge" data-tone="solid">
              {say(phrase("listing.filters_on", { count }))}
            </span>
          )}
          <ChevronDown />
        </summary>
      </details>
      <FieldsFrom values={filters} fieldErrors={fieldErrors}>
        <InputField
          name="search"
          label={say(phrase("listing.search"))}
          type="search"
          placeholder={say(phrase("common.search"))}
          maxLength={MAX_LENGTH.search}
        />
        <SelectField
          name="city"
          label={say(phrase("listing.city"))}
          options={choices(say(phrase("listing.any_city")), summary.cities, accepted.city)}
        />
        <SelectField
          name="vehicleType"
          label={say(phrase("listing.vehicle"))}
          options={choices(say(phrase("listing.any_vehicle")), VEHICLE_TYPES, undefined, nameOfVehicle)}
        />
        <SelectField
          name="gearbox"
          label={say(phrase("listing.gearbox"))}
          options={choices(say(phrase("listing.any_gearbox")), GEARBOXES, undefined, nameOfVehicle)}
        />
        <SelectField
          name="minRating"
          label={say(phrase("listing.rating"))}
          options={choices(say(phrase("listing.any_rating")), RATINGS, accepted.minRating, (stars) =>
            say(phrase("listing.stars", { stars })),
          )}
        />
        <SelectField
          name="maxRate"
          label={say(phrase("listing.rate"))}
          options={choices(say(phrase("listing.any_rate")), rates, accepted.maxRate, (rupees) =>
            say(phrase("listing.up_to", { ratePaise: Number(rupees) * PAISE_PER_RUPEE })),
          )}
        />
        <InputField
          name="date"
          label={say(phrase("listing.date"))}
          type="date"
          min={today}
          hint={
            filters.date
              ? !filters.startTime && say(phrase("listing.all_day"))
              : filters.startTime && say(phrase("listing.needs_date"))
          }
        />
        <InputField name="startTime" label={say(phrase("listing.time"))} type="time" />
        <SelectField
          name="duration"
          label={say(phrase("listing.duration"))}
          options={choices(nameOfHours("1"), HOURS, undefined, nameOfHours)}
        />
      </FieldsFrom>
      <Flex className="wide" wrap="wrap" gap="2" mt="1" mb={{ base: "2", md: "0" }}>
        <Button type="submit" flex={{ base: "1", md: "none" }}>
          {say(phrase("listing.apply"))}
        </Button>
        {Object.keys(filters).length > 0 && (
          <Button asChild variant="outline">
            <Link to="/drivers" preventScrollReset>
              {say(phrase("listing.reset"))}
            </Link>
          </Button>
        )}
      </Flex>
    </chakra.form>
  );
}
