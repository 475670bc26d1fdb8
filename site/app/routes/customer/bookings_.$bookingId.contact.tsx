import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ContactDialog } from "~/components/bookings/contact-dialog.tsx";
import { requireAllowed } from "~/server/bookings/booking-change.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking }> {
  await requireAccount(visit);
  const booking = orThrow(await callService(visit, "showOwnBooking", { bookingId: routeId(visit, "bookingId") }));
  await requireAllowed("customer", "correct", booking, `/bookings/${booking.id}`);
  return { booking };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const id = routeId(visit, "bookingId");
  const typed = await readForm(visit.request);
  return finishForm(await callService(visit, "correctOwnContact", { bookingId: id, input: typed }), {
    next: { to: `/bookings/${id}`, toast: success("Details Saved", "Your driver's page shows them too.") },
    failed: "Your details were not saved.",
    typed,
  });
}

export default function CorrectOwnBooking(): ReactNode {
  return <ContactDialog {...useLoaderData<typeof loader>()} />;
}
