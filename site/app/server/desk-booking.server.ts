import { randomUUID } from "node:crypto";
import type { BookingAction } from "@drivesaathi/shared/booking-status";
import type { Booking, BookingWithHistory } from "@drivesaathi/shared/schemas/booking";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { success, type ToastMessage } from "~/shell/toast-message.ts";
import { requireAllowed } from "./booking-change.server.ts";
import { changeAnyBooking, fetchAnyBooking } from "./booking-service/desk.server.ts";
import { billPath } from "./desk-bill.server.ts";
import { type FormResponse, finishForm } from "./finish-form.server.ts";
import { requireStaff } from "./guards.server.ts";
import { type Fields, readForm } from "./read-form.server.ts";
import { withQuery } from "./read-query.server.ts";
import { orThrow } from "./reply.server.ts";
import { routeId } from "./route-id.server.ts";

// What the staff's dialogs about one booking have in common.

interface Loaded {
  booking: BookingWithHistory;
  now: number;
  requestKey: string;
}

export async function loadDeskBooking(visit: LoaderFunctionArgs): Promise<Loaded> {
  await requireStaff(visit);
  return {
    booking: orThrow(await fetchAnyBooking(visit, routeId(visit, "bookingId"))),
    now: Date.now(),
    requestKey: randomUUID(),
  };
}

/** The loader of a dialog that does one thing to it. */
export function loadFor(action: BookingAction): (visit: LoaderFunctionArgs) => Promise<Loaded> {
  return async (visit) => {
    const loaded = await loadDeskBooking(visit);
    await requireAllowed("staff", action, loaded.booking, withQuery("/admin/bookings", visit.request));
    return loaded;
  };
}

interface DeskChange {
  /** What to send, if the form's own names are not the service's. */
  request?: (typed: Fields) => Fields;
  toast: (booking: Booking, typed: Fields) => ToastMessage;
  failed: string;
}

export async function changeDeskBooking(
  visit: ActionFunctionArgs,
  change: Parameters<typeof changeAnyBooking>[2],
  { request = (typed) => typed, toast, failed }: DeskChange,
): FormResponse {
  await requireStaff(visit);
  const typed = await readForm(visit.request);
  return finishForm(await changeAnyBooking(visit, routeId(visit, "bookingId"), change, request(typed)), {
    next: (booking) => {
      const { title, description } = toast(booking, typed);
      const isNews = change !== "close" && (change !== "move" || booking.version !== typed.openedVersion);
      const mustCall = isNews && !booking.contactEmail && booking.contactPhone;
      const reminder = mustCall ? ` The customer has no email, so call ${booking.contactPhone}.` : "";
      return {
        to: booking.status === "completed" ? billPath(booking.id) : withQuery("/admin/bookings", visit.request),
        toast: success(title, description + reminder),
      };
    },
    failed,
    typed,
  });
}
