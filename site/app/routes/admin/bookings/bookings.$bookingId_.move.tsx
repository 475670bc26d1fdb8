import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { MoveDialog } from "~/components/bookings/move-dialog.tsx";
import { TickField } from "~/components/forms/tick-fields.tsx";
import { movedToast, withShownTotal } from "~/server/bookings/booking-change.server.ts";
import { changeDeskBooking, loadFor } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const loader = loadFor("move");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return changeDeskBooking(visit, "moveBooking", {
    request: withShownTotal,
    toast: movedToast,
    failed: "The booking was not moved.",
  });
}

export default function MoveBooking(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  return (
    <MoveDialog booking={booking} byStaff>
      {booking.cancellationRefundPaise < booking.bill.paidPaise - booking.bill.refundingPaise && (
        <TickField name="atCustomersRequest" label="The customer asked: cancelling afterwards still counts as late" />
      )}
    </MoveDialog>
  );
}
