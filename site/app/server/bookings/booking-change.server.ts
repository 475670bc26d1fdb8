import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import { STATUS_LABELS } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { type BookingAction, isAllowed, type Party } from "@drivesaathi/shared/domain/lifecycle";
import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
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
    throw await redirectWithToast(backTo, failure("Not Possible Now", english(phrase("account_blocked.trip_link"))));
  if (isAllowed(by, action, booking, Date.now())) return;
  const isConfirmed = booking.status === "confirmed";
  const timing =
    action === "complete" ? "This trip has not started yet." : "This trip has started, so please contact us.";
  const reason =
    isConfirmed && action !== "reopen" ? timing : `This booking is marked ${STATUS_LABELS[booking.status]}.`;
  throw await redirectWithToast(backTo, failure("Not Possible Now", reason));
}

/** The Move form holds the total that it showed beside each duration. */
export function withShownTotal(typed: Fields): Fields {
  return { quotedTotalPaise: typed[`total${typed.duration}`], ...typed };
}

export function movedToast(booking: Booking, typed: Fields): ToastMessage {
  const when = describeSlot(parseSlot(booking));
  return booking.version === typed.openedVersion
    ? success("Nothing Changed", `It is still ${when}.`)
    : success("Booking Moved", `It is now ${when}.`);
}
