import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { loadDriver } from "~/routes/admin/drivers/drivers/load-driver.server.ts";
import { afterDriverChange } from "~/server/bookings/after-driver-change.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const loader = loadDriver;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  const id = routeNumber(visit, "driverId");
  const retiring = (await readForm(visit.request)).intent !== "bring-back";
  return finishForm(await callService(visit, "setRetired", { driverId: id, input: { retired: retiring } }), {
    next: (flagged) =>
      afterDriverChange(
        visit,
        retiring ? "Driver Retired" : "Driver Brought Back",
        flagged,
        withQuery("/admin/drivers", visit.request),
        id,
      ),
    failed: "Nothing was changed.",
  });
}

export default function RetireDriver(): ReactNode {
  const { name, retired } = useLoaderData<typeof loader>().driver;
  return (
    <FormDialog title={retired ? `Bring ${name} back?` : `Retire ${name}?`} size="sm">
      <p className="wide">
        {retired
          ? "They will be on the site again."
          : "They leave the site at once. Their open bookings stay, flagged for you to reassign. Those for any driver go to someone who is free. You can bring them back later."}
      </p>
      <DialogActions closeLabel="Cancel">
        <SubmitButton value={retired ? "bring-back" : "retire"} busyLabel="Saving...">
          {retired ? "Bring Back" : "Retire Driver"}
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
