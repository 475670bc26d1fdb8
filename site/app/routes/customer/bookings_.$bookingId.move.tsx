import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { FULL_REFUND_HOURS } from "@drivesaathi/shared/domain/refund-policy";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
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
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { say } from "~/server/language.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { mustPayFirst } from "~/shell/payment-words.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { failure } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { useSay } from "~/shell/use-say.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking } & PageMessages> {
  const { party, path, show } = await requireAccess(visit);
  const booking = orThrow(await show());
  await requireAllowed(party, "move", booking, path);
  return { booking, ...pageMessages("move") };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { path, move } = await requireAccess(visit);
  const typed = await readForm(visit.request);
  const reply = await move(withShownTotal(typed));
  if (!reply.ok && reply.problem.code === "payment_required")
    return redirectWithToast(`${path}#bill`, failure(say(phrase("booking_toast.not_moved_yet")), reply.problem.detail));
  return finishForm(reply, {
    next: (booking) => ({ to: path, toast: movedToast(booking, typed) }),
    failed: say(phrase("booking_toast.not_moved")),
    typed,
  });
}

export default function MoveOwnBooking(): ReactNode {
  const say = useSay();
  const { booking } = useLoaderData<typeof loader>();
  const { firm } = useRootData();
  const heldPaise = booking.bill.paidPaise - booking.bill.refundingPaise;
  return (
    <MoveDialog booking={booking}>
      {booking.cancellationRefundPaise < heldPaise && (
        <Notice tone="warning">{say(phrase("move.late", { hours: FULL_REFUND_HOURS }))}</Notice>
      )}
      {heldPaise > 0 && mustPayFirst(firm) && <p className="wide muted">{say(phrase("move.pay_first"))}</p>}
    </MoveDialog>
  );
}
