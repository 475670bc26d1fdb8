import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ContactDialog } from "~/components/bookings/contact-dialog.tsx";
import { requireAllowed } from "~/server/bookings/booking-change.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { say } from "~/server/language.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking } & PageMessages> {
  await requireAccount(visit);
  const booking = orThrow(await callService(visit, "showOwnBooking", { bookingId: routeId(visit, "bookingId") }));
  await requireAllowed("customer", "correct", booking, `/bookings/${booking.id}`);
  return { booking, ...pageMessages("correct", "trip_form.special_requests") };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const id = routeId(visit, "bookingId");
  const typed = await readForm(visit.request);
  return finishForm(await callService(visit, "correctOwnContact", { bookingId: id, input: typed }), {
    next: {
      to: `/bookings/${id}`,
      toast: success(say(phrase("account_toast.saved")), say(phrase("booking_toast.corrected_lead"))),
    },
    failed: say(phrase("booking_toast.not_corrected")),
    typed,
  });
}

export default function CorrectOwnBooking(): ReactNode {
  return <ContactDialog booking={useLoaderData<typeof loader>().booking} />;
}
