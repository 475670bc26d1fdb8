import { randomUUID } from "node:crypto";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { companyChoices } from "~/server/bookings/desk-companies.server.ts";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { startFields } from "~/shell/typed-trip.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { bookSeries, previewSeries } from "./book-series.server.ts";
import { CallerForm, type Desk, type Outcome } from "./caller-form.tsx";
import { ANY_DRIVER } from "./driver-and-price.tsx";
import { findOffer, quoteAnyDriver, timeKeyOf } from "./find-offer.server.ts";
import { lookUpCaller } from "./look-up-caller.server.ts";
import { askedFor } from "./opening.server.ts";
import { sendCall } from "./send-call.server.ts";
import { planKeyOf, SERIES_DEFAULTS } from "./series-terms.ts";

export const meta = privateMeta("New Booking");
export const shouldRevalidate = keepPageOnOutage;

const TIME_CHANGED = failure(
  "Please Confirm",
  "No booking was made, because the time has changed. Check the drivers and prices for the new time, then confirm again.",
);

const withoutBlanks = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value));

/** The form with its blanks filled in from the number, and priced. */
async function lookUp(visit: Visit, typed: Fields): Promise<Outcome> {
  const call = await lookUpCaller(visit, typed.phone);
  // Once a number's details have been shown, a blank is what staff chose.
  const values = { ...call.suggested, ...(typed.lookedUp === call.phone ? typed : withoutBlanks(typed)) };
  return { values, call, anyDriver: await quoteAnyDriver(visit, values) };
}

async function search(visit: Visit, outcome: Outcome): Promise<{ outcome: Outcome; status: number }> {
  const reply = await findOffer(visit, outcome.values);
  if (reply.ok) return { outcome: { ...outcome, offer: reply.value }, status: 200 };
  const { status, detail, fieldErrors } = reply.problem;
  return { outcome: { ...outcome, offer: null, fieldErrors, toast: failure("Error", detail) }, status };
}

export async function loader(visit: LoaderFunctionArgs): Promise<Desk & PageMessages> {
  await requireStaff(visit, "bookings:write");
  const { asked, wanted } = await askedFor(visit);
  const opening = await lookUp(visit, { ...SERIES_DEFAULTS, ...asked });
  const { date, startTime } = asked;
  return {
    cities: orThrow(await currentDriverSummary(visit)).cities,
    companies: await companyChoices(visit),
    today: toDateField(Date.now()),
    requestKey: randomUUID(),
    wanted,
    given: Object.keys(asked),
    opening: (date || startTime) && !wanted && !asked.phone ? (await search(visit, opening)).outcome : opening,
    ...pageMessages("no_driver_free"),
  };
}

/** Shows the plan of a series. Whatever else is wrong with the form is said with it. */
async function plan(visit: Visit, outcome: Outcome): Promise<TypedResponse<Outcome>> {
  const reply = await previewSeries(visit, outcome.values);
  if (reply.ok) return json({ ...outcome, preview: reply.value });
  const { status, detail, fieldErrors } = reply.problem;
  return json({ ...outcome, preview: null, fieldErrors, toast: failure("Error", detail) }, status);
}

async function book(visit: Visit, typed: Fields): FormResponse {
  return finishForm(await sendCall(typed, (input) => callService(visit, "bookForCaller", { input })), {
    next: ({ id, driverName, totalPaise }) => ({
      to: `/admin/bookings/${id}/tell?search=${shortId(id)}`,
      toast: success(
        "Booking Confirmed!",
        `Booking ${shortId(id)} with ${driverName}, for ${formatRupees(totalPaise)}.`,
      ),
    }),
    failed: "No booking was made.",
    typed,
  });
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Outcome>> {
  await requireStaff(visit, "bookings:write");
  const { suggestedStart, ...sent } = await readForm(visit.request);
  const typed: Fields = { ...sent, ...(suggestedStart && startFields(suggestedStart)) };
  if (suggestedStart || typed.intent === "preview" || (typed.intent === "plan" && !typed.kind)) {
    const outcome = await lookUp(visit, typed);
    return typed.kind ? plan(visit, outcome) : json(outcome);
  }

  const isFromList =
    typed.offeredTime !== undefined && ![ANY_DRIVER, typed.wantedDriver ?? ""].includes(typed.chosenDriver ?? "none");
  if (typed.intent === "find" || (isFromList && typed.offeredTime !== timeKeyOf(typed))) {
    const { outcome, status } = await search(visit, await lookUp(visit, typed));
    return typed.intent === "find" || !outcome.offer
      ? json(outcome, status)
      : json({ ...outcome, toast: TIME_CHANGED }, 409);
  }

  if (typed.kind && (typed.intent === "plan" || typed.plannedFrom !== planKeyOf(typed)))
    return plan(visit, { ...(await lookUp(visit, typed)), values: typed });

  const response = await (typed.kind ? bookSeries : book)(visit, typed);
  if (response.status < 400 || response.status >= 500) return response;
  // The refusal may be that the driver has been taken or the price has changed, so both are looked up afresh.
  const offer =
    isFromList || (!typed.chosenDriver && typed.offeredTime) ? orNull(await findOffer(visit, typed)) : undefined;
  const preview = typed.kind ? orNull(await previewSeries(visit, typed)) : null;
  return json({ ...(await lookUp(visit, typed)), ...(await response.json()), offer, preview }, response.status);
}

export default function NewBooking(): ReactNode {
  const desk = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeading title="New Booking" lead="Start with the caller's number, and the rest fills in." />
      <CallerForm desk={desk} outcome={useActionData<typeof action>() ?? desk.opening} />
    </>
  );
}
