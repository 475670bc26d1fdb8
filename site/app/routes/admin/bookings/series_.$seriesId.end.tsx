import { formatDay, toDateField } from "@drivesaathi/shared/domain/india-time";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { type Option, SelectField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { DANGER, SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { loadSeries } from "~/server/bookings/desk-series.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { countTrips, seriesPath, tripsToCome } from "./series-parts/series-words.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ isEvent: boolean; version: string; choices: Option[] }> {
  const { id, kind, version, bookings } = await loadSeries(visit, "bookings:write");
  const toCome = tripsToCome(bookings, Date.now());
  if (toCome.length === 0)
    throw await redirectWithToast(seriesPath(id), failure("Not Possible Now", "None of its trips is still to come."));
  const dates = toCome.map(({ startsAt }) => toDateField(startsAt));
  const choices = toCome.flatMap(({ startsAt }, index): Option[] => {
    const date = toDateField(startsAt);
    const label = `${formatDay(startsAt)}: cancels ${countTrips(toCome.length - index)}`;
    return dates.indexOf(date) === index ? [[date, label]] : [];
  });
  return { isEvent: kind === "event", version, choices };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "bookings:write");
  const typed = await readForm(visit.request);
  return finishForm(await callService(visit, "endSeries", { id: routeNumber(visit, "seriesId"), input: typed }), {
    next: ({ id, tripsLeft }) => ({
      to: seriesPath(id),
      toast: success("Series Ended", `${tripsLeft > 0 ? countTrips(tripsLeft) : "No trip"} still to come.`),
    }),
    failed: "The series was not ended.",
    typed,
  });
}

export default function EndSeries(): ReactNode {
  const { isEvent, version, choices } = useLoaderData<typeof loader>();
  return (
    <FormDialog title={isEvent ? "Cancel all its drivers?" : "End this series?"} size="sm" version={version}>
      <AgreedRefund />
      <SelectField wide name="from" label="No Trips From" options={choices} />
      <p className="wide muted">
        {`Nothing is charged for them, and a trip that has begun is left alone. ${isEvent ? "Each can be reopened while its driver is free." : "To carry on after all, give it a later last day under Change."}`}
      </p>
      <DialogActions closeLabel="Keep Series">
        <SubmitButton busyLabel="Ending..." {...DANGER}>
          End Series
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
