import { Text } from "@chakra-ui/react";
import type { Booking, OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import { formatDate, formatTime } from "@drivesaathi/shared/domain/india-time";
import { refundPhrase } from "@drivesaathi/shared/domain/refund-policy";
import { english } from "@drivesaathi/shared/i18n/english";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { requireAllowed } from "~/server/bookings/booking-change.server.ts";
import type { BookingAccess } from "~/server/bookings/own-booking.server.ts";
import { requireAccess } from "~/server/bookings/own-booking.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { explain, orThrow, type Reply } from "~/server/reply.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success } from "~/shell/toast-message.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking; aboutRefund: string | null }> {
  const { party, listPath, show } = await requireAccess(visit);
  const booking = orThrow(await show());
  if (booking.status === "cancelled") throw redirect(listPath);
  await requireAllowed(party, "cancel", booking, listPath);
  const heldPaise = booking.bill.paidPaise - booking.bill.refundingPaise;
  return {
    booking,
    aboutRefund: heldPaise > 0 ? english(refundPhrase(heldPaise, booking.cancellationRefundPaise)) : null,
  };
}

/** When the answer is lost, the booking itself says whether it went through. */
async function cancel(access: BookingAccess, typed: Fields): Promise<Reply<Booking>> {
  const reply = await access.cancel(typed);
  if (reply.ok || reply.problem.code !== "unanswered") return reply;
  const check = await access.show();
  return check.ok && check.value.status === "cancelled" ? check : reply;
}

function failed(problem: Problem): TypedResponse<FormFailure> {
  const reason = explain(problem, "There was a problem cancelling your booking. Please try again.");
  const title = problem.code === "unanswered" ? "Cancellation Not Confirmed" : "Error Cancelling Booking";
  return formFailure(problem.status, failure(title, reason), {}, {}, problem.code);
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<FormFailure>> {
  // When the service cannot say who this is, nothing is sent, and the failure has this screen's own words.
  const account = await currentAccount(visit);
  if (!account.ok) return failed(account.problem);
  const access = await requireAccess(visit);
  const reply = await cancel(access, await readForm(visit.request));
  if (!reply.ok) return failed(reply.problem);
  const toast = success("Booking Cancelled", "Your booking has been successfully cancelled.");
  return redirectWithToast(withQuery(access.listPath, visit.request), toast);
}

export const shouldRevalidate = keepPageOnOutage;

export default function CancelBooking(): ReactNode {
  const { booking, aboutRefund } = useLoaderData<typeof loader>();
  const { driverName, startsAt, cancellationRefundPaise } = booking;
  return (
    <ConfirmDialog
      title="Cancel this booking?"
      keepLabel="Keep Booking"
      confirmLabel="Yes, Cancel Booking"
      busyLabel="Cancelling..."
    >
      {`${driverName} will no longer come on ${formatDate(startsAt)} at ${formatTime(startsAt)}, and someone else can book that time.`}
      <input type="hidden" name="refundPaise" value={cancellationRefundPaise} />
      {aboutRefund && (
        <Text fontWeight="700" mt="3">
          {aboutRefund}
        </Text>
      )}
    </ConfirmDialog>
  );
}
