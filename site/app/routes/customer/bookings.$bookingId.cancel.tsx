import { Text } from "@chakra-ui/react";
import type { Booking, OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import { refundPhrase } from "@drivesaathi/shared/domain/refund-policy";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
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
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { explain, orThrow, type Reply } from "~/server/reply.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { useSay } from "~/shell/use-say.ts";

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ booking: OwnBooking; aboutRefund: string | null } & PageMessages> {
  const { party, listPath, show } = await requireAccess(visit);
  const booking = orThrow(await show());
  if (booking.status === "cancelled") throw redirect(listPath);
  await requireAllowed(party, "cancel", booking, listPath);
  const heldPaise = booking.bill.paidPaise - booking.bill.refundingPaise;
  return {
    booking,
    aboutRefund: heldPaise > 0 ? say(refundPhrase(heldPaise, booking.cancellationRefundPaise)) : null,
    ...pageMessages("cancel"),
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
  const reason = explain(problem, say(phrase("booking_toast.not_cancelled_lead")));
  const title =
    problem.code === "unanswered"
      ? say(phrase("booking_toast.cancel_unanswered"))
      : say(phrase("booking_toast.not_cancelled"));
  return formFailure(problem.status, failure(title, reason), {}, {}, problem.code);
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<FormFailure>> {
  // When the service cannot say who this is, nothing is sent, and the failure has this screen's own words.
  const account = await currentAccount(visit);
  if (!account.ok) return failed(account.problem);
  const access = await requireAccess(visit);
  const reply = await cancel(access, await readForm(visit.request));
  if (!reply.ok) return failed(reply.problem);
  const toast = success(say(phrase("booking_toast.cancelled")), say(phrase("booking_toast.cancelled_lead")));
  return redirectWithToast(withQuery(access.listPath, visit.request), toast);
}

export const shouldRevalidate = keepPageOnOutage;

export default function CancelBooking(): ReactNode {
  const say = useSay();
  const { booking, aboutRefund } = useLoaderData<typeof loader>();
  const { driverName, startsAt, cancellationRefundPaise } = booking;
  const start = Date.parse(startsAt);
  return (
    <ConfirmDialog
      title={say(phrase("cancel.title"))}
      keepLabel={say(phrase("cancel.keep"))}
      confirmLabel={say(phrase("cancel.confirm"))}
      busyLabel={say(phrase("cancel.cancelling"))}
    >
      {say(phrase("cancel.lead", { name: driverName, startsOn: start, startTime: start }))}
      <input type="hidden" name="refundPaise" value={cancellationRefundPaise} />
      {aboutRefund && (
        <Text fontWeight="700" mt="3">
          {aboutRefund}
        </Text>
      )}
    </ConfirmDialog>
  );
}
