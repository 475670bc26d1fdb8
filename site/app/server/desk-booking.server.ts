import { randomUUID } from "node:crypto";
import type { Booking, BookingWithHistory } from "@drivesaathi/shared/schemas/booking";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { success } from "~/shell/toast-message.ts";
import { changeAnyBooking, fetchAnyBooking } from "./booking-service/desk.server.ts";
import { billPath } from "./desk-bill.server.ts";
import { type FormResponse, finishForm } from "./finish-form.server.ts";
import { requireStaff } from "./guards.server.ts";
import { readForm } from "./read-form.server.ts";
import { withQuery } from "./read-query.server.ts";
import { orThrow } from "./reply.server.ts";
import { routeId } from "./route-id.server.ts";

// What the staff's dialogs about one booking have in common.

export async function loadDeskBooking(
  visit: LoaderFunctionArgs,
): Promise<{ booking: BookingWithHistory; now: number; requestKey: string }> {
  await requireStaff(visit);
  return {
    booking: orThrow(await fetchAnyBooking(visit, routeId(visit, "bookingId"))),
    now: Date.now(),
    requestKey: randomUUID(),
  };
}

export async function changeDeskBooking(
  visit: ActionFunctionArgs,
  change: Parameters<typeof changeAnyBooking>[2],
  wording: { title: string; failed: string; describe: (booking: Booking) => string },
): FormResponse {
  await requireStaff(visit);
  const typed = await readForm(visit.request);
  return finishForm(
    await changeAnyBooking(visit, routeId(visit, "bookingId"), change, {
      outcome: typed.intent,
      driverId: typed.chosenDriver,
      ...typed,
    }),
    {
      next: (booking) => {
        const mustCall = change !== "close" && !booking.contactEmail && booking.contactPhone;
        const reminder = mustCall ? ` The customer has no email, so call ${booking.contactPhone}.` : "";
        return {
          to: booking.status === "completed" ? billPath(booking.id) : withQuery("/admin/bookings", visit.request),
          toast: success(wording.title, wording.describe(booking) + reminder),
        };
      },
      failed: wording.failed,
      typed,
    },
  );
}
