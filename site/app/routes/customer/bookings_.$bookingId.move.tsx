import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { FULL_REFUND_HOURS } from "@drivesaathi/shared/domain/refund-policy";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { MoveDialog } from "~/components/bookings/move-dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { movedToast, requireAllowed, withShownTotal } from "~/server/bookings/booking-change.server.ts";
import { requireAccess } from "~/server/bookings/own-booking.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { mustPayFirst } from "~/shell/payment-words.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { failure } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking }> {
  const { party, path, show } = await requireAccess(visit);
  const booking = orThrow(await show());
  await requireAllowed(party, "move", booking, path);
  return { booking };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { path, move } = await requireAccess(visit);
  const typed = await readForm(visit.request);
  const reply = await move(withShownTotal(typed));
  if (!reply.ok && reply.problem.code === "payment_required")
    return redirectWithToast(`${path}#bill`, failure("Not Moved Yet", reply.problem.detail));
  return finishForm(reply, {
    next: (booking) => ({ to: path, toast: movedToast(booking, typed) }),
    failed: "Your booking was not moved.",
    typed,
  });
}

export default function MoveOwnBooking(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const { firm } = useRootData();
  const heldPaise = booking.bill.paidPaise - booking.bill.refundingPaise;
  return (
    <MoveDialog booking={booking}>
      {booking.cancellationRefundPaise < heldPaise && (
        <Notice tone="warning">{`This is a change within ${FULL_REFUND_HOURS} hours of the start. After it, cancelling still counts as late, and is charged on all that you have paid. Any difference in price goes back only after the trip.`}</Notice>
      )}
      {heldPaise > 0 && mustPayFirst(firm) && (
        <p className="wide muted">If it costs more, you pay the difference first.</p>
      )}
    </MoveDialog>
  );
}
