import { Button, chakra, Flex, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import { describeDuration, HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees, PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { GEARBOXES, VEHICLE_TYPES } from "@drivesaathi/shared/domain/vehicle-types";
import { Link } from "@remix-run/react";
import { ChevronDown } from "lucide-react";
import type { FormEvent, ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { FieldsFrom, formStyles, InputField, type Option, SelectField } from "~/components/forms/field.tsx";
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
  mdDown: { "& details:not([open]) ~ *": { display: "none" } },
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
  const rates = summary.hourlyRateStepsPaise.map((paise) => String(paise / PAISE_PER_RUPEE));
  return (
    <chakra.form
      key={formKey}
      role="search"
      aria-labelledby="filters-title"
      action="/drivers"
      noValidate
      css={styles}
      onChange={onChange}
      onSubmit={applyAndFold}
    >
      <Heading id="filters-title" size="md">
        Find Your Driver
      </Heading>
      <details ref={fold} open={startsOpen}>
        <summary>
          Filters {count > 0 && <span className="badge" data-tone="solid">{`${count} on`}</span>}
          <ChevronDown />
        </summary>
      </details>
      <FieldsFrom values={filters} fieldErrors={fieldErrors}>
        <InputField
          name="search"
          label="Name or Language"
          type="search"
          placeholder="Search"
          maxLength={MAX_LENGTH.search}
        />
        <SelectField name="city" label="City" options={choices("Any city", summary.cities, accepted.city)} />
        <SelectField
          name="vehicleType"
          label="Vehicle Type"
          options={choices("Any vehicle", VEHICLE_TYPES, undefined)}
        />
        <SelectField name="gearbox" label="Gearbox" options={choices("Any gearbox", GEARBOXES, undefined)} />
        <SelectField
          name="minRating"
          label="Minimum Rating"
          options={choices("Any rating", RATINGS, accepted.minRating, (stars) => `${stars}+ stars`)}
        />
        <SelectField
          name="maxRate"
          label="Max Hourly Rate"
          options={choices(
            "Any rate",
            rates,
            accepted.maxRate,
            (rupees) => `Up to ${formatRupees(Number(rupees) * PAISE_PER_RUPEE)}`,
          )}
        />
        <InputField
          name="date"
          label="Free on Date"
          type="date"
          min={today}
          hint={
            filters.date
              ? !filters.startTime && "Showing drivers free all day."
              : filters.startTime && "Choose a date too."
          }
        />
        <InputField name="startTime" label="From Time" type="time" />
        <SelectField
          name="duration"
          label="For"
          options={choices("1 hour", HOURS, undefined, (hours) =>
            describeDuration({ bookingType: "hourly", duration: Number(hours) }),
          )}
        />
      </FieldsFrom>
      <Flex className="wide" gap="2" mt="1" mb={{ base: "2", md: "0" }}>
        <Button type="submit" flex={{ base: "1", md: "none" }}>
          Apply Filters
        </Button>
        {Object.keys(filters).length > 0 && (
          <Button asChild variant="outline">
            <Link to="/drivers" preventScrollReset>
              Reset
            </Link>
          </Button>
        )}
      </Flex>
    </chakra.form>
  );
}
