import { Text } from "@chakra-ui/react";
import { STATUS_LABELS } from "@drivesaathi/shared/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/hire";
import { formatRupees } from "@drivesaathi/shared/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/agreed-refund.tsx";
import { ConfirmDialog } from "~/components/confirm-dialog.tsx";
import { changeDeskBooking, loadFor } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadFor("reopen");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return changeDeskBooking(visit, "reopen", {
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
    refundedPaise > 0 && `The ${formatRupees(refundedPaise)} that was refunded does not come back by itself.`,
  ];
  return (
    <ConfirmDialog
      title="Reopen this booking?"
      keepLabel="Not Now"
      confirmLabel="Reopen Booking"
      busyLabel="Reopening..."
      harmless
    >
      <AgreedRefund />
      <Text mb="2">{`${booking.contactName} with ${booking.driverName}, ${describeSlot(parseSlot(booking))}.`}</Text>
      {effects.filter(Boolean).join(" ")}
    </ConfirmDialog>
  );
}
