import { randomUUID } from "node:crypto";
import type { Booking, BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import type { BookingAction } from "@drivesaathi/shared/domain/booking-status";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { changeAnyBooking, fetchAnyBooking } from "~/server/service/desk.server.ts";
import { success, type ToastMessage } from "~/shell/toast-message.ts";
import { requireAllowed } from "./booking-change.server.ts";
import { billPath } from "./desk-bill.server.ts";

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
