import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { billPath, submitOnBill, TELL_CUSTOMER } from "~/server/bookings/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ label: string; paise: number }> {
  const { id, terms } = (await loadDeskBooking(visit, "bills:close")).booking;
  const line = terms.charges?.find(({ key }) => key === visit.params.key);
  if (!line) throw redirect(billPath(id));
  return line;
}

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitOnBill(
    visit,
    "bills:close",
    (typed, bookingId) => callService(visit, "removeCharge", { bookingId, id: routeId(visit, "key"), input: typed }),
    success("Line Removed", TELL_CUSTOMER),
  );
}

export default function RemoveLine(): ReactNode {
  const { label, paise } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title="Remove this line?" keepLabel="Keep It" confirmLabel="Remove Line" busyLabel="Removing...">
      <AgreedRefund />
      {`“${label}” comes off the bill, which goes down by ${formatRupees(paise)}.`}
    </ConfirmDialog>
  );
}
