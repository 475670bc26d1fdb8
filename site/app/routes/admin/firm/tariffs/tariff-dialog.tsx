import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { PriceName } from "@drivesaathi/shared/domain/tariff";
import { TRIP_TYPE_LABELS, TRIP_TYPES, usesPrice } from "@drivesaathi/shared/domain/tariff";
import { useLoaderData } from "@remix-run/react";
import { type ReactNode, useContext } from "react";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { FormStateContext, formStyles, InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickGroup } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { SampleTrips } from "./sample-trips.tsx";
import type { Band } from "./tariff-fields.ts";
import { BANDS, fieldOf, filledBands } from "./tariff-fields.ts";
import type { TariffForm } from "./tariff-form.server.ts";

const PRICE_FIELDS: Record<PriceName, { label: string; hint: string }> = {
  packageHours: { label: "Package Hours", hint: "The shortest hire." },
  packagePaise: { label: "Package Price (₹)", hint: "Including tax, like every amount here." },
  dailyPaise: { label: "Daily Rate (₹)", hint: "Including tax, like every amount here." },
  allowancePaise: { label: "Food and Stay (₹)", hint: "Optional, for each day. It all goes to the driver." },
  extraHourPaise: { label: "Extra Hour (₹)", hint: "Overtime is worked out from it." },
  returnFarePaise: { label: "Return Fare (₹)", hint: "Optional. It all goes to the driver." },
};

const styles: SystemStyleObject = {
  ...formStyles,
  gridTemplateColumns: "1fr 1fr",
  // In CSS, so that choosing a type shows its fields without JavaScript too.
  ...Object.fromEntries(
    TRIP_TYPES.map((type) => [
      `&:has([name=tripType][value=${type}]:is(:checked, [type=hidden])) [data-for]:not([data-for~=${type}])`,
      { display: "none" },
    ]),
  ),
  "& .band": { display: "grid", gridTemplateColumns: { base: "1fr 1fr", sm: "1fr 1fr 1fr" }, gap: "3", mt: "2" },
  "& .band > *": { minW: "0" },
  "& summary": { py: "2", cursor: "pointer" },
};

function BandFields({ band }: { band: Band }): ReactNode {
  const name = `Band ${BANDS.indexOf(band) + 1}`;
  return (
    <div className="band">
      <InputField name={`${band}From`} label={`${name} From`} type="time" />
      <InputField name={`${band}To`} label={`${name} Until`} type="time" />
      <AmountField name={band} label={`${name} Adds`} />
    </div>
  );
}

function NightBands(): ReactNode {
  const { values = {} } = useContext(FormStateContext);
  const [first, ...rest] = BANDS.map((band) => <BandFields key={band} band={band} />);
  return (
    <fieldset className="wide">
      <legend>Night Bands (optional)</legend>
      <p className="muted">
        Driving in a band adds its amount, once a night. If a trip touches several, only the highest counts. Empty all
        three fields to remove a band.
      </p>
      {first}
      <details open={filledBands(values).some((band) => band !== BANDS[0])}>
        <summary className="link">More bands</summary>
        {rest}
      </details>
    </fieldset>
  );
}

export function CityField(): ReactNode {
  const { cities } = useLoaderData<TariffForm>();
  return (
    <>
      <InputField
        wide
        name="city"
        label="City"
        hint="A tariff replaces the drivers' own rates in its city, which then sells only the types of trip that have one."
        list="cities"
        maxLength={MAX_LENGTH.name}
        autoComplete="off"
        required
      />
      <datalist id="cities">
        {cities.map((city) => (
          <option key={city} value={city} />
        ))}
      </datalist>
    </>
  );
}

function NewType(): ReactNode {
  return (
    <>
      <input type="hidden" name="onlyIfNew" value="true" />
      <TickGroup type="radio" name="tripType" legend="Type of Trip" options={Object.entries(TRIP_TYPE_LABELS)} />
    </>
  );
}

/** With a `version`, it edits the tariff that `values` are of. Without, it adds one. */
export function TariffDialog({
  title,
  values,
  version,
  children,
}: {
  title: string;
  values: Fields;
  version?: string;
  /** Says or asks whose tariff it is. */
  children: ReactNode;
}): ReactNode {
  return (
    <FormDialog size="lg" {...{ title, values, version }}>
      <Box css={styles}>
        {children}
        {version ? <input type="hidden" name="tripType" value={values.tripType} /> : <NewType />}
        {(Object.keys(PRICE_FIELDS) as PriceName[]).map((price) => (
          <div key={price} data-for={TRIP_TYPES.filter((type) => usesPrice(type, price)).join(" ")}>
            <InputField name={fieldOf(price)} {...PRICE_FIELDS[price]} inputMode="decimal" autoComplete="off" />
          </div>
        ))}
        <p className="wide muted" data-for="outstation">
          Leave the extra hour empty to charge no overtime.
        </p>
        <NightBands />
      </Box>
      <SampleTrips />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Tariff</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
