import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ContactDialog } from "~/components/bookings/contact-dialog.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { loadFor } from "~/server/bookings/desk-booking.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadFor("correct");
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "bookings:write");
  const id = routeId(visit, "bookingId");
  const typed = await readForm(visit.request);
  return finishForm(await callService(visit, "correctContact", { bookingId: id, input: typed }), {
    next: {
      to: withQuery("/admin/bookings", visit.request),
      toast: success("Details Saved", "Documents that have been issued stay as they are."),
    },
    failed: "Nothing was changed.",
    typed,
  });
}

export default function CorrectBooking(): ReactNode {
  return (
    <ContactDialog booking={useLoaderData<typeof loader>().booking}>
      <InputField
        wide
        name="contactEmail"
        label="Email (optional)"
        type="email"
        autoComplete="off"
        hint="A new address is sent the confirmation of a coming trip. Changing the number or the email ends the customer's private link, so send them the new one."
      />
    </ContactDialog>
  );
}
