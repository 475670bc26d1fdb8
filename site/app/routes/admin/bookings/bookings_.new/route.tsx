import { randomUUID } from "node:crypto";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { CallerForm, type Desk, type Outcome } from "./caller-form.tsx";
import { findOffer, timeKeyOf, timeOf } from "./find-offer.server.ts";

export const meta = privateMeta("New Booking");
export const shouldRevalidate = keepPageOnOutage;

const TIME_CHANGED = failure(
  "Please Confirm",
  "No booking was made, because the time has changed. Check the drivers and prices for the new time, then confirm again.",
);

async function search(visit: Visit, values: Fields): Promise<{ outcome: Outcome; status: number }> {
  const reply = await findOffer(visit, values);
  if (reply.ok) return { outcome: { values, offer: reply.value }, status: 200 };
  const { status, detail, fieldErrors } = reply.problem;
  return { outcome: { values, offer: null, fieldErrors, toast: failure("Error", detail) }, status };
}

export async function loader(visit: LoaderFunctionArgs): Promise<Desk> {
  await requireStaff(visit, "bookings:write");
  const values = readQuery(visit.request);
  return {
    cities: orThrow(await currentDriverSummary(visit)).cities,
    today: toDateField(Date.now()),
    requestKey: randomUUID(),
    opening: values.date || values.startTime ? (await search(visit, values)).outcome : { values },
  };
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Outcome>> {
  await requireStaff(visit, "bookings:write");
  const typed = await readForm(visit.request);
  const isOtherTime = typed.offeredTime !== undefined && typed.offeredTime !== timeKeyOf(typed);
  if (typed.intent === "find" || isOtherTime) {
    const { outcome, status } = await search(visit, typed);
    return typed.intent === "find" || !outcome.offer
      ? json(outcome, status)
      : json({ ...outcome, toast: TIME_CHANGED }, 409);
  }

  const reply = await callService(visit, "bookForCaller", {
    input: {
      driverId: typed.chosenDriver,
      quotedRatePaise: typed[`rate${typed.chosenDriver}`],
      quotedTotalPaise: typed[`total${typed.chosenDriver}`],
      ...typed,
      ...(typed.hire && timeOf(typed)),
    },
  });
  const response = await finishForm(reply, {
    next: ({ id, driverName, totalPaise }) => ({
      to: `/admin/bookings?search=${shortId(id)}`,
      toast: success(
        "Booking Confirmed!",
        `Booking ${shortId(id)} with ${driverName}, for ${formatRupees(totalPaise)}.`,
      ),
    }),
    failed: "No booking was made.",
    typed,
  });
  if (reply.ok || response.status >= 500) return response;
  // The refusal may be that the driver has been taken or the price has changed, so the list is made afresh.
  return json({ ...(await response.json()), offer: orNull(await findOffer(visit, typed)) }, response.status);
}

export default function NewBooking(): ReactNode {
  const desk = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="New Booking" lead="For a caller. Start with when they need a driver, to see who is free." />
      <CallerForm desk={desk} outcome={useActionData<typeof action>() ?? desk.opening} />
    </>
  );
}
