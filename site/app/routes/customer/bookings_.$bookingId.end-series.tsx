import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { indiaInstant, toDateField } from "@drivesaathi/shared/domain/india-time";
import { dayPhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { type Option, SelectField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { DANGER, SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { requireAccess } from "~/server/bookings/own-booking.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { say } from "~/server/language.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export const shouldRevalidate = keepPageOnOutage;

interface View extends Pick<NonNullable<OwnBooking["series"]>, "kind" | "version">, PageMessages {
  /** The date of each trip that has yet to start. */
  dates: string[];
}

export async function loader(visit: LoaderFunctionArgs): Promise<View> {
  const { path, show } = await requireAccess(visit);
  const { series } = orThrow(await show());
  const toCome = series?.days.filter(
    ({ status, startsAt }) => status === "confirmed" && Date.parse(startsAt) > Date.now(),
  );
  if (!series || !toCome?.length) throw redirect(path);
  const dates = toCome.map(({ startsAt }) => toDateField(startsAt));
  return { kind: series.kind, version: series.version, dates, ...pageMessages("series") };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { path, endSeries } = await requireAccess(visit);
  const typed = await readForm(visit.request);
  const ended = (): string => say(phrase("series.ended_lead", { fromOn: indiaInstant(typed.from ?? "") }));
  return finishForm(await endSeries(typed), {
    next: () => ({ to: path, toast: success(say(phrase("series.ended")), ended()) }),
    failed: say(phrase("series.not_ended")),
    typed,
  });
}

export default function EndOwnSeries(): ReactNode {
  const { kind, version, dates } = useLoaderData<typeof loader>();
  const say = useSay();
  const options = [...new Set(dates)].map((date): Option => {
    const count = dates.filter((each) => each >= date).length;
    return [date, say(phrase("series.end_choice", { day: dayPhrase(indiaInstant(date)), count }))];
  });
  return (
    <FormDialog title={say(phrase("series.end", { kind }))} size="sm" version={version}>
      <SelectField
        wide
        name="from"
        label={say(phrase("series.end_from"))}
        options={options}
        hint={say(phrase("series.end_hint"))}
      />
      <DialogActions closeLabel={say(phrase("series.keep"))}>
        <SubmitButton {...DANGER} busyLabel={say(phrase("series.ending"))}>
          {say(phrase("series.end_confirm"))}
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
