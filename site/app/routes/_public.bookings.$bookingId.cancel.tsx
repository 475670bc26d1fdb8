import { Text } from "@chakra-ui/react";
import { formatDate, formatTime } from "@drivesaathi/shared/india-time";
import { describeRefund } from "@drivesaathi/shared/refund-policy";
import type { OwnBooking } from "@drivesaathi/shared/schemas/booking";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/confirm-dialog.tsx";
import { cancelOwnBooking, fetchOwnBooking } from "~/server/booking-service/bookings.server.ts";
import { redirectWithToast } from "~/server/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/form-failure.server.ts";
import { currentAccount, requireAccount } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { withQuery } from "~/server/read-query.server.ts";
import { explain, orThrow } from "~/server/reply.server.ts";
import { routeId } from "~/server/route-id.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success } from "~/shell/toast-message.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking }> {
  await requireAccount(visit);
  const booking = orThrow(await fetchOwnBooking(visit, routeId(visit, "bookingId")));
  if (booking.status === "cancelled") throw redirect("/bookings");
  return { booking };
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<FormFailure>> {
  // When the service cannot say who this is, the cancellation below fails with the right message.
  if ((await currentAccount(visit)).ok) await requireAccount(visit);
  const reply = await cancelOwnBooking(visit, routeId(visit, "bookingId"), await readForm(visit.request));
  if (!reply.ok) {
    const reason = explain(reply.problem, "There was a problem cancelling your booking. Please try again.");
    return formFailure(reply.problem.status, failure("Error Cancelling Booking", reason), {});
  }
  const toast = success("Booking Cancelled", "Your booking has been successfully cancelled.");
  return redirectWithToast(withQuery("/bookings", visit.request), toast);
}

export const shouldRevalidate = keepPageOnOutage;

export default function CancelBooking(): ReactNode {
  const { driverName, startsAt, bill, cancellationRefundPaise } = useLoaderData<typeof loader>().booking;
  const heldPaise = bill.paidPaise - bill.refundingPaise;
  return (
    <ConfirmDialog
      title="Cancel this booking?"
      keepLabel="Keep Booking"
      confirmLabel="Yes, Cancel Booking"
      busyLabel="Cancelling..."
    >
      {`${driverName} will no longer come on ${formatDate(startsAt)} at ${formatTime(startsAt)}, and someone else can book that time.`}
      <input type="hidden" name="refundPaise" value={cancellationRefundPaise} />
      {heldPaise > 0 && (
        <Text fontWeight="700" mt="3">
          {describeRefund(heldPaise, cancellationRefundPaise)}
        </Text>
      )}
    </ConfirmDialog>
  );
}
