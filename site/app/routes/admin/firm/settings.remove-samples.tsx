import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { afterDriverChange } from "~/server/bookings/after-driver-change.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "settings:manage");
  return finishForm(await callService(visit, "removeSampleData"), {
    next: (flagged) => afterDriverChange(visit, "Sample Data Removed", flagged, "/admin/settings"),
    failed: "Nothing was removed.",
  });
}

export default function RemoveSamples(): ReactNode {
  return (
    <ConfirmDialog
      title="Remove the sample data?"
      keepLabel="Cancel"
      confirmLabel="Remove Sample Data"
      busyLabel="Removing..."
    >
      This removes the sample drivers, the testimonials, posts whose author is still “Sample post”, and any contact
      details that you have not changed. A sample driver who has bookings is retired instead. Look over the booking
      rules afterwards.
    </ConfirmDialog>
  );
}
