import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import { parseSlot } from "@drivesaathi/shared/domain/hire";
import { type BookingAction, isAllowed, type Party } from "@drivesaathi/shared/domain/lifecycle";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { say } from "~/server/language.server.ts";
import { failure, success, type ToastMessage } from "~/shell/toast-message.ts";

// What a customer's dialogs about a booking share with the staff's.

/** For a dialog's loader, so that a stale link shows no form that can only be refused. */
export async function requireAllowed(
  by: Party,
  action: BookingAction,
  booking: Booking & { locked?: boolean },
  backTo: string,
): Promise<void> {
  if (booking.locked)
    throw await redirectWithToast(
      backTo,
      failure(say(phrase("booking_toast.not_possible")), say(phrase("account_blocked.trip_link"))),
    );
  if (isAllowed(by, action, booking, Date.now())) return;
  const isConfirmed = booking.status === "confirmed";
  const timing =
    action === "complete" ? say(phrase("booking_toast.not_started")) : say(phrase("booking_toast.started"));
  const reason =
    isConfirmed && action !== "reopen"
      ? timing
      : say(phrase("booking_toast.marked", { status: phrase(`status.${booking.status}`) }));
  throw await redirectWithToast(backTo, failure(say(phrase("booking_toast.not_possible")), reason));
}

/** The Move form holds the total that it showed beside each duration. */
export function withShownTotal(typed: Fields): Fields {
  return { quotedTotalPaise: typed[`total${typed.duration}`], ...typed };
}

export function movedToast(booking: Booking, typed: Fields): ToastMessage {
  const bookedSlot = parseSlot(booking);
  return booking.version === typed.openedVersion
    ? success(say(phrase("booking_toast.unmoved")), say(phrase("booking_toast.unmoved_lead", { bookedSlot })))
    : success(say(phrase("booking_toast.moved")), say(phrase("booking_toast.moved_lead", { bookedSlot })));
}
