import { randomUUID } from "node:crypto";
import { DAY_MS, toDateField, toTimeField, weekdayOf } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { WeekdayFields } from "~/components/bookings/weekday-fields.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { requireAccess } from "~/server/bookings/own-booking.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { bookableDates, type DateRange, requestKeyAfter } from "~/shell/typed-trip.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";
import { Plan } from "./plan.tsx";
import { type Outcome, submitRepeat } from "./submit-repeat.server.ts";

export const shouldRevalidate = keepPageOnOutage;

const FOUR_WEEKS_MS = 27 * DAY_MS;

interface View extends PageMessages {
  values: Fields;
  dates: DateRange;
  requestKey: string;
}

export async function loader(visit: LoaderFunctionArgs): Promise<View> {
  const { path, show } = await requireAccess(visit);
  const { repeatable, startsAt } = orThrow(await show());
  if (!repeatable) throw redirect(path);
  const from = Math.max(Date.now(), Date.parse(startsAt)) + DAY_MS;
  const values = {
    weekdays: String(weekdayOf(Date.parse(startsAt))),
    startTime: toTimeField(startsAt),
    date: toDateField(from),
    until: toDateField(from + FOUR_WEEKS_MS),
  };
  return { values, dates: bookableDates(Date.now()), requestKey: randomUUID(), ...pageMessages("series") };
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Outcome>> {
  await requireAccount(visit);
  return submitRepeat(visit, routeId(visit, "bookingId"), await readForm(visit.request));
}

export default function RepeatBooking(): ReactNode {
  const { values, dates, requestKey } = useLoaderData<typeof loader>();
  const outcome = useActionData<typeof action>();
  const plan = outcome?.plan;
  const say = useSay();
  return (
    <FormDialog title={say(phrase("series.repeat"))} values={values}>
      <input type="hidden" name="requestKey" value={requestKeyAfter(outcome, requestKey)} />
      <input type="hidden" name="plannedFor" value={outcome?.plannedFor ?? ""} />
      <p className="wide muted">{say(phrase("series.repeat_lead"))}</p>
      <WeekdayFields
        name="weekdays"
        legend={say(phrase("series.weekdays"))}
        nameOf={(weekday) => say(phrase("series.weekday", { weekday }))}
      />
      <InputField name="date" type="date" label={say(phrase("series.first_day"))} {...dates} />
      <InputField name="until" type="date" label={say(phrase("series.last_day"))} {...dates} />
      <InputField name="startTime" type="time" label={say(phrase("series.time"))} />
      {plan && <Plan key={outcome.plannedFor} plan={plan} />}
      <DialogActions>
        <SubmitButton value="preview" variant={plan ? "outline" : "solid"} busyLabel={say(phrase("series.checking"))}>
          {say(phrase("series.check"))}
        </SubmitButton>
        {plan && (
          <SubmitButton value="book" busyLabel={say(phrase("series.booking"))}>
            {say(phrase("series.book"))}
          </SubmitButton>
        )}
      </DialogActions>
    </FormDialog>
  );
}
