import { randomUUID } from "node:crypto";
import { API } from "@drivesaathi/shared/api/contract";
import type { Booking, BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import type { BookingAction } from "@drivesaathi/shared/domain/lifecycle";
import type { Permission } from "@drivesaathi/shared/domain/permissions";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { seeToText } from "~/server/texts/see-to-text.server.ts";
import { success, type ToastMessage } from "~/shell/toast-message.ts";
import { requireAllowed } from "./booking-change.server.ts";
import { billPath } from "./desk-bill.server.ts";

// What the staff's dialogs about one booking have in common.

interface Loaded {
  booking: BookingWithHistory;
  now: number;
  requestKey: string;
}

export async function loadDeskBooking(visit: LoaderFunctionArgs, permission: Permission): Promise<Loaded> {
  await requireStaff(visit, permission);
  return {
    booking: orThrow(await callService(visit, "showBooking", { bookingId: routeId(visit, "bookingId") })),
    now: Date.now(),
    requestKey: randomUUID(),
  };
}

export function deskBookingLoader(permission: Permission): (visit: LoaderFunctionArgs) => Promise<Loaded> {
  return (visit) => loadDeskBooking(visit, permission);
}

/** The loader of a dialog that does one thing to it. */
export function loadFor(action: BookingAction): (visit: LoaderFunctionArgs) => Promise<Loaded> {
  return async (visit) => {
    const loaded = await loadDeskBooking(visit, "bookings:write");
    await requireAllowed("staff", action, loaded.booking, withQuery("/admin/bookings", visit.request));
    return loaded;
  };
}

/** Which sides of a booking hear of a change without staff. */
interface Texted {
  customer: boolean;
  driver: boolean;
}

async function whoIsTexted(visit: ActionFunctionArgs, bookingId: string): Promise<Texted> {
  const toTell = (await currentFirm(visit)).texting
    ? orNull(await callService(visit, "showBooking", { bookingId }))?.toTell
    : null;
  return { customer: toTell?.customer.automatic ?? false, driver: toTell?.driver.automatic ?? false };
}

interface DeskChange {
  /** What to send, if the form's own names are not the service's. */
  request?: (typed: Fields) => Fields;
  toast: (booking: Booking, typed: Fields, texted: Texted) => ToastMessage;
  failed: string;
}

export async function changeDeskBooking(
  visit: ActionFunctionArgs,
  change: "moveBooking" | "cancelBooking" | "closeBooking" | "replaceDriver" | "reopenBooking",
  { request = (typed) => typed, toast, failed }: DeskChange,
): FormResponse {
  await requireStaff(visit, API[change].permission);
  const typed = await readForm(visit.request);
  return finishForm(
    await callService(visit, change, { bookingId: routeId(visit, "bookingId"), input: request(typed) }),
    {
      next: async (booking) => {
        const texted = await whoIsTexted(visit, booking.id);
        const { title, description } = toast(booking, typed, texted);
        const isNews =
          change !== "closeBooking" && (change !== "moveBooking" || booking.version !== typed.openedVersion);
        const mustCall = isNews && !texted.customer && !booking.contactEmail && booking.contactPhone;
        const reminder = mustCall ? ` The customer has no email, so call ${booking.contactPhone}.` : "";
        return {
          to: booking.status === "completed" ? billPath(booking.id) : withQuery("/admin/bookings", visit.request),
          toast: success(title, description + reminder),
        };
      },
      failed,
      typed,
    },
  );
}

/** For a dialog with the private links and the texts, which stays open. */
export async function submitInDetails(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "bookings:write");
  const typed = await readForm(visit.request);
  const to = withQuery(new URL(visit.request.url).pathname, visit.request);
  if (typed.intent) return seeToText(visit, typed, to);
  return finishForm(
    await callService(visit, "noteDriverTold", { bookingId: routeId(visit, "bookingId"), input: typed }),
    {
      next: { to, toast: success("Job Ticked", "It counts as the driver's own yes.") },
      failed: "Nothing was changed.",
    },
  );
}
