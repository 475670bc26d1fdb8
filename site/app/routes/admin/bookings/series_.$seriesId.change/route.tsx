import { Box, Button } from "@chakra-ui/react";
import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { describeDuration, HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { formatTime, toDateField } from "@drivesaathi/shared/domain/india-time";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import { type FormEvent, type ReactNode, useState } from "react";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { WeekdayFields } from "~/components/bookings/weekday-fields.tsx";
import { EnterButton } from "~/components/forms/enter-button.tsx";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { loadSeries } from "~/server/bookings/desk-series.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { readQuery, searchText } from "~/server/http/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure } from "~/shell/toast-message.ts";
import { fieldsOf } from "../bookings_.new/use-typed-fields.ts";
import { seriesPath, tripsToCome } from "../series-parts/series-words.ts";
import { changeKeyOf, ruleFields } from "./change-fields.ts";
import { ChangePlan, changesAnything } from "./change-plan.tsx";
import { type ChangeOutcome, submitChange } from "./submit-change.server.ts";

export const shouldRevalidate = keepPageOnOutage;

interface Loaded {
  values: Fields;
  version: string;
  /** The next trip, or else the last. A series that was ended before it began has none. */
  sample: Pick<
    BookingWithHistory,
    "bookingType" | "duration" | "startsAt" | "pickupLocation" | "dropoffLocation"
  > | null;
  drivers: Option[];
  hasMoreDrivers: boolean;
  isInvoicedMonthly: boolean;
}

export async function loader(visit: LoaderFunctionArgs): Promise<Loaded> {
  const series = await loadSeries(visit, "bookings:write");
  if (series.kind === "event")
    throw await redirectWithToast(
      seriesPath(series.id),
      failure("Not Possible Now", "An event's trips are changed one by one."),
    );
  const name = searchText(readQuery(visit.request).name);
  const { city } = orThrow(await callService(visit, "showDriverRecord", { driverId: series.driver.id }));
  const drivers = orThrow(await callService(visit, "searchDrivers", { input: { city, search: name, pageSize: 100 } }));
  return {
    values: { ...ruleFields(series), from: toDateField(series.nextStartsAt ?? Date.now()), name },
    version: series.version,
    sample: tripsToCome(series.bookings, Date.now())[0] ?? series.bookings.at(-1) ?? null,
    drivers: drivers.items
      .map(({ id, name }): Option => [id, name])
      .sort((one, other) => one[1].localeCompare(other[1])),
    hasMoreDrivers: name !== undefined || drivers.total > drivers.items.length,
    isInvoicedMonthly: series.company !== null,
  };
}

export function action(visit: ActionFunctionArgs): Promise<TypedResponse<ChangeOutcome>> {
  return submitChange(visit);
}

const AS_IT_IS: Option = ["", "As it is"];
const now = (value: string | undefined): string | undefined => value && `Now ${value}`;

export default function ChangeSeries(): ReactNode {
  const { values, version, sample, drivers, hasMoreDrivers, isInvoicedMonthly } = useLoaderData<typeof loader>();
  const preview = useActionData<typeof action>()?.preview;
  const [edit, setEdit] = useState<{ previewId?: string; key: string }>();
  const isStale = edit?.previewId === preview?.id && edit?.key !== preview?.madeFrom;
  const noteChange = ({ currentTarget }: FormEvent): void => {
    const form = currentTarget.closest("form");
    if (form) setEdit({ previewId: preview?.id, key: changeKeyOf(fieldsOf(form)) });
  };
  const bookingType = sample?.bookingType ?? "hourly";
  const durations = Array.from(
    { length: HIRE_TERMS[bookingType].maxDuration },
    (_, index): Option => [index + 1, describeDuration({ bookingType, duration: index + 1 })],
  );
  const maySave = preview && !isStale && changesAnything(preview);

  return (
    <FormDialog title="Change Series" values={values} version={version}>
      <EnterButton intent="plan" />
      <p className="wide muted">What you leave empty stays as each day has it. A trip that has begun is left alone.</p>
      <Box
        className="wide"
        display="grid"
        gridTemplateColumns="repeat(2, minmax(0, 1fr))"
        gap="3"
        onChange={noteChange}
      >
        <InputField name="from" label="Change From" type="date" required />
        <InputField name="until" label="Last Day" type="date" />
        <WeekdayFields name="weekdays" legend="Weekdays" />
        <InputField name="startTime" label="Start Time" type="time" hint={sample && now(formatTime(sample.startsAt))} />
        <SelectField
          name="duration"
          label="Duration"
          hint={sample && now(describeDuration(sample))}
          options={[AS_IT_IS, ...durations]}
        />
        <InputField
          name="pickupLocation"
          label="Pickup Location"
          hint={now(sample?.pickupLocation)}
          maxLength={MAX_LENGTH.place}
        />
        <InputField
          name="dropoffLocation"
          label="Dropoff Location"
          hint={now(sample?.dropoffLocation) || undefined}
          maxLength={MAX_LENGTH.place}
        />
        {hasMoreDrivers && (
          <>
            <InputField name="name" label="Driver's Name" type="search" />
            <Button type="submit" formMethod="get" variant="outline" alignSelf="end">
              Find
            </Button>
          </>
        )}
        <SelectField name="driverId" label="Driver" options={[AS_IT_IS, ...drivers]} />
        {isInvoicedMonthly && (
          <AmountField
            name="monthly"
            label="Monthly Price"
            hint="For a whole month, so with fewer weekdays each costs more. Without one, each trip has its own price."
          />
        )}
      </Box>
      {preview && <ChangePlan key={preview.id} preview={preview} isStale={isStale} />}
      <DialogActions closeLabel="Cancel">
        <SubmitButton value={maySave ? "save" : "plan"} busyLabel={maySave ? "Saving..." : "Checking..."}>
          {maySave ? "Save Changes" : "Preview Changes"}
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
