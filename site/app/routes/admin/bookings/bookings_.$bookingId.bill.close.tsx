import { Box, Button } from "@chakra-ui/react";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { describeLateCosts } from "~/components/billing/late-costs.tsx";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { Dialog, DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { submitBillStep } from "~/server/bookings/desk-bill.server.ts";
import { deskBookingLoader } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { success } from "~/shell/toast-message.ts";
import { useStaff } from "~/shell/use-staff.ts";

export const loader = deskBookingLoader("bills:close");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitBillStep(visit, {
    step: "closeBill",
    toast: success("Bill Closed", "It is on the customer's page and the driver's statement."),
  });
}

export default function CloseBill(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const { bill, needsDutyHours, payer } = booking;
  const late = [booking, ...booking.earlierDrivers].find(({ lateCosts }) => lateCosts);
  const { totalPaise, duePaise } = bill;
  const { may } = useStaff();
  const { gstin } = useRootData().firm;
  const balance =
    duePaise < 0 ? `${formatRupees(-duePaise)} goes back to the customer` : `${formatRupees(duePaise)} is still due`;
  if (bill.needsAddress) {
    return (
      <Dialog title="The invoice needs an address" size="sm">
        <p>A tax invoice has to show the address of a customer who has a GSTIN, or whose bill is ₹50,000 or more.</p>
        <DialogActions closeLabel="Not Now">
          <Button asChild>
            <Link to="../billing" replace>
              Add the Address
            </Link>
          </Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title="Close this bill?"
      keepLabel="Not Now"
      confirmLabel="Close Bill"
      busyLabel="Closing..."
      harmless
    >
      <AgreedRefund statedPaise={-duePaise} />
      <input type="hidden" name="totalPaise" value={totalPaise} />
      {payer
        ? `It comes to ${formatRupees(totalPaise)}, on credit. ${payer.invoiceNumber ? `It is on invoice ${payer.invoiceNumber}, so any difference brings a credit or debit note.` : `Closing makes it ready for the monthly invoice to ${payer.name}.`}`
        : `It comes to ${formatRupees(totalPaise)}, and ${duePaise === 0 ? "is paid" : balance}. Its ${gstin ? "invoice" : "receipt"} is issued now.`}
      {late && (
        <Box mt="3">
          <Notice tone="warning">{describeLateCosts(late)}</Notice>
        </Box>
      )}
      {needsDutyHours && (
        <Box mt="3">
          <Notice tone="warning">
            Nobody has given the hours on duty, so none over the limit are charged.{" "}
            {may("bookings:write") && (
              <Link className="link" to="../trip">
                Enter them
              </Link>
            )}
          </Notice>
        </Box>
      )}
    </ConfirmDialog>
  );
}
