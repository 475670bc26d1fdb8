import { describeSlot, parseSlot } from "@drivesaathi/shared/hire";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { MoveDialog } from "~/components/move-dialog.tsx";
import { changeDeskBooking, loadDeskBooking } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const loader = loadDeskBooking;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return changeDeskBooking(visit, "move", {
    title: "Booking Moved",
    failed: "The booking was not moved.",
    describe: (booking) => `It is now ${describeSlot(parseSlot(booking))}.`,
  });
}

export default function MoveBooking(): ReactNode {
  return <MoveDialog {...useLoaderData<typeof loader>()} />;
}
