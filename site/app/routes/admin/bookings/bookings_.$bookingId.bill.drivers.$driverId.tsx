import type { EarlierDriver } from "@drivesaathi/shared/api/schemas/job";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { costFields } from "~/components/billing/cost-fields.ts";
import { LateCosts } from "~/components/billing/late-costs.tsx";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { billPath, submitOnBill } from "~/server/bookings/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ driver: EarlierDriver; lastDriverName: string; onCredit: boolean }> {
  const { booking } = await loadDeskBooking(visit, "bookings:write");
  const driver = booking.earlierDrivers.find(({ driverId }) => driverId === routeNumber(visit, "driverId"));
  if (!driver) throw redirect(billPath(booking.id));
  return { driver, lastDriverName: booking.driverName, onCredit: booking.payer !== null };
}

export function action(visit: ActionFunctionArgs): FormResponse {
  const send = (typed: Fields, id: string): Promise<Reply<unknown>> =>
    sendInPaise(
      { ...typed, partPercent: typed.partPercent?.replace("%", "") },
      ["tolls", "parking", "cash"],
      (fields) =>
        callService(visit, "correctEarlierDriver", {
          bookingId: id,
          driverId: routeNumber(visit, "driverId"),
          input: fields,
        }),
    );
  return submitOnBill(
    visit,
    "bookings:write",
    send,
    success("Split Saved", "The bill and the drivers' statements follow from it."),
  );
}

export default function AdjustEarlierDriver(): ReactNode {
  const { driver, lastDriverName, onCredit } = useLoaderData<typeof loader>();
  const values = { ...costFields(driver), partPercent: String(driver.partPercent ?? "") };
  return (
    <FormDialog title={`${driver.driverName}'s Part`} values={values} version={driver.version}>
      <AgreedRefund />
      <LateCosts driver={driver} />
      <InputField
        name="partPercent"
        label="Part of the Trip (%)"
        inputMode="numeric"
        hint={`Now ${Math.round(driver.part * 100)}%. Empty goes by time. ${lastDriverName} has the rest.`}
      />
      <AmountField name="tolls" label="Tolls" />
      <AmountField name="parking" label="Parking" />
      {!onCredit && <AmountField name="cash" label="Cash Taken by the Driver" />}
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
