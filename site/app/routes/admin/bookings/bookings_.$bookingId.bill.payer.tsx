import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { submitOnBill } from "~/server/bookings/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/bookings/desk-booking.server.ts";
import { companyChoices } from "~/server/bookings/desk-companies.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { acceptedOverLimit, PayerFields } from "./bookings_.new/payer-fields.tsx";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ booking: BookingWithHistory; payers: { id: number; name: string }[] }> {
  const { booking } = await loadDeskBooking(visit, "bills:close");
  const { payer } = booking;
  // A regular's own account is not among the choices.
  const regular = payer?.kind === "regular" ? [{ id: payer.id, name: `${payer.name}, by the month` }] : [];
  return { booking, payers: [...regular, ...(await companyChoices(visit))] };
}

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitOnBill(
    visit,
    "bills:close",
    (typed, bookingId) =>
      callService(visit, "setPayer", { bookingId, input: { ...typed, overLimitPaise: acceptedOverLimit(typed) } }),
    success("Payer Saved", "Nobody is told of it, so let the customer and the driver know of any change."),
  );
}

export default function WhoPays(): ReactNode {
  const { booking, payers } = useLoaderData<typeof loader>();
  const { companyId, reference, bill, seriesId } = booking;
  return (
    <FormDialog title="Who Pays" values={asFields({ companyId, reference })} version={booking.payerVersion}>
      <p className="wide muted">
        {bill.final
          ? "The bill is closed, so only the reference can change. For another payer, it has to be reopened first."
          : "With no company, the customer pays for the trip. A new payer brings today's prices for that payer, though an agreed price stays."}
        {seriesId && " This is for this trip only, and not the rest of its series."}
      </p>
      <PayerFields companies={payers} />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
