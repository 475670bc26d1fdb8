import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { STATUS_LABELS } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { billPath } from "~/server/bookings/desk-bill.server.ts";
import { changeDeskBooking, loadFor } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: BookingWithHistory }> {
  const { booking } = await loadFor("reopen")(visit);
  if (booking.status === "completed" && booking.bill.final) throw redirect(`${billPath(booking.id)}/reopen`);
  return { booking };
}

export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return changeDeskBooking(visit, "reopenBooking", {
    toast: ({ driverName }) => success("Booking Reopened", `It is confirmed again, with ${driverName}.`),
    failed: "The booking was not reopened.",
  });
}

export default function ReopenBooking(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const { bill, status } = booking;
  const refundedPaise = bill.payments.reduce(
    (sum, { kind, amountPaise }) => sum + (kind === "refund" ? amountPaise : 0),
    bill.refundingPaise,
  );
  const effects = [
    `It is marked ${STATUS_LABELS[status]}, and will be confirmed again.`,
    status !== "completed" && bill.totalPaise > 0 && `The charge of ${formatRupees(bill.totalPaise)} is withdrawn.`,
    booking.tripEndedAt &&
      `Its end, ${formatAdminDateTime(booking.tripEndedAt)}, is cleared, and any overtime with it.`,
    refundedPaise > 0 && `The ${formatRupees(refundedPaise)} that was refunded does not come back by itself.`,
  ];
  return (
    <FormDialog title="Reopen this booking?" size="sm" version={booking.version}>
      <AgreedRefund />
      <p className="wide">{`${booking.contactName} with ${booking.driverName}, ${describeSlot(parseSlot(booking))}.`}</p>
      <p className="wide">{effects.filter(Boolean).join(" ")}</p>
      <DialogActions closeLabel="Not Now">
        <SubmitButton busyLabel="Reopening...">Reopen Booking</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
