import { describeSlot, parseSlot } from "@drivesaathi/shared/hire";
import type { OwnBooking } from "@drivesaathi/shared/schemas/booking";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { MoveDialog } from "~/components/move-dialog.tsx";
import { fetchOwnBooking, moveOwnBooking } from "~/server/booking-service/bookings.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireAccount } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeId } from "~/server/route-id.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking; now: number }> {
  await requireAccount(visit);
  return { booking: orThrow(await fetchOwnBooking(visit, routeId(visit, "bookingId"))), now: Date.now() };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const typed = await readForm(visit.request);
  return finishForm(await moveOwnBooking(visit, routeId(visit, "bookingId"), typed), {
    next: (booking) => ({
      to: `/bookings/${booking.id}`,
      toast: success("Booking Moved", `It is now ${describeSlot(parseSlot(booking))}.`),
    }),
    failed: "Your booking was not moved.",
    typed,
  });
}

export default function MoveOwnBooking(): ReactNode {
  return <MoveDialog {...useLoaderData<typeof loader>()} />;
}
