import type { EarlierDriver } from "@drivesaathi/shared/schemas/job";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/agreed-refund.tsx";
import { costFields } from "~/components/cost-fields.ts";
import { DialogActions } from "~/components/dialog.tsx";
import { InputField } from "~/components/field.tsx";
import { FormDialog } from "~/components/form-dialog.tsx";
import { LateCosts } from "~/components/late-costs.tsx";
import { AmountField } from "~/components/money-forms.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { correctEarlierDriver } from "~/server/booking-service/bills.server.ts";
import { billPath, submitOnBill } from "~/server/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import type { Fields } from "~/server/read-form.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { routeNumber } from "~/server/route-id.server.ts";
import { sendInPaise } from "~/server/rupee-fields.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ driver: EarlierDriver; lastDriverName: string }> {
  const { booking } = await loadDeskBooking(visit);
  const driver = booking.earlierDrivers.find(({ driverId }) => driverId === routeNumber(visit, "driverId"));
  if (!driver) throw redirect(billPath(booking.id));
  return { driver, lastDriverName: booking.driverName };
}

export function action(visit: ActionFunctionArgs): FormResponse {
  const send = (typed: Fields, id: string): Promise<Reply<unknown>> =>
    sendInPaise(
      { ...typed, partPercent: typed.partPercent?.replace("%", "") },
      ["tolls", "parking", "cash"],
      (fields) => correctEarlierDriver(visit, id, routeNumber(visit, "driverId"), fields),
    );
  return submitOnBill(visit, send, success("Split Saved", "The bill and the drivers' statements follow from it."));
}

export default function AdjustEarlierDriver(): ReactNode {
  const { driver, lastDriverName } = useLoaderData<typeof loader>();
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
      <AmountField name="cash" label="Cash Taken by the Driver" />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
