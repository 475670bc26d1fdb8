import { randomUUID } from "node:crypto";
import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { companyChoices } from "~/server/bookings/desk-companies.server.ts";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { startFields } from "~/shell/typed-trip.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { CallerForm, type Desk, type Outcome } from "./caller-form.tsx";
import { ANY_DRIVER } from "./driver-and-price.tsx";
import { findOffer, quoteAnyDriver, timeKeyOf, timeOf } from "./find-offer.server.ts";
import { lookUpCaller } from "./look-up-caller.server.ts";
import { askedFor } from "./opening.server.ts";
import { acceptedOverLimit } from "./payer-fields.tsx";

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
  const opening = await lookUp(visit, asked);
  const { date, startTime } = asked;
  return {
    cities: orThrow(await currentDriverSummary(visit)).cities,
    companies: await companyChoices(visit),
    today: toDateField(Date.now()),
    requestKey: randomUUID(),
    wanted,
    given: Object.keys(asked),
    opening: (date || startTime) && !wanted && !asked.phone ? (await search(visit, opening)).outcome : opening,
    ...pageMessages("trip_form", "duration", "no_driver_free"),
  };
}

function book(visit: Visit, typed: Fields): Promise<Reply<Booking>> {
  const { chosenDriver } = typed;
  const send = (fields: Fields): Promise<Reply<Booking>> =>
    callService(visit, "bookForCaller", {
      input: {
        ...(chosenDriver !== ANY_DRIVER && { driverId: chosenDriver }),
        quotedRatePaise: typed[`rate${chosenDriver}`],
        quotedTotalPaise: typed[`total${chosenDriver}`],
        ...fields,
        companyId: typed.companyId || undefined,
        overLimitPaise: acceptedOverLimit(typed),
        ...((typed.hire || typed.tripType) && timeOf(typed)),
        // With a list on show and nothing chosen, the driver who was chosen has left it. They are not swapped silently.
        ...(!chosenDriver && typed.offeredTime && { city: undefined }),
      },
    });
  return typed.agreed?.trim() ? sendInPaise(typed, ["agreed"], send) : send(typed);
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Outcome>> {
  await requireStaff(visit, "bookings:write");
  const { suggestedStart, ...sent } = await readForm(visit.request);
  const typed: Fields = { ...sent, ...(suggestedStart && startFields(suggestedStart)) };
  if (suggestedStart || typed.intent === "preview") return json(await lookUp(visit, typed));

  const isFromList =
    typed.offeredTime !== undefined && ![ANY_DRIVER, typed.wantedDriver ?? ""].includes(typed.chosenDriver ?? "none");
  if (typed.intent === "find" || (isFromList && typed.offeredTime !== timeKeyOf(typed))) {
    const { outcome, status } = await search(visit, await lookUp(visit, typed));
    return typed.intent === "find" || !outcome.offer
      ? json(outcome, status)
      : json({ ...outcome, toast: TIME_CHANGED }, 409);
  }

  const reply = await book(visit, typed);
  const response = await finishForm(reply, {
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
  if (reply.ok || response.status >= 500) return response;
  // The refusal may be that the driver has been taken or the price has changed, so both are looked up afresh.
  const offer =
    isFromList || (!typed.chosenDriver && typed.offeredTime) ? orNull(await findOffer(visit, typed)) : undefined;
  return json({ ...(await lookUp(visit, typed)), ...(await response.json()), offer }, response.status);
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
