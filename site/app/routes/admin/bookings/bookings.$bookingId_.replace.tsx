import { Button } from "@chakra-ui/react";
import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { ALL_VEHICLE_TYPES } from "@drivesaathi/shared/domain/vehicle-types";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DriverChoices } from "~/components/drivers/driver-choices.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { changeDeskBooking, loadFor } from "~/server/bookings/desk-booking.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readQuery, searchText } from "~/server/http/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ booking: BookingWithHistory; original: DriverRecord; drivers: Page<DriverRecord>; name?: string }> {
  const { booking } = await loadFor("replaceDriver")(visit);
  const name = searchText(readQuery(visit.request).name);
  const [original, drivers] = await Promise.all([
    callService(visit, "showDriverRecord", { driverId: booking.driverId }),
    callService(visit, "listReplacements", { bookingId: booking.id, input: { search: name } }),
  ]);
  return { booking, name, original: orThrow(original), drivers: orThrow(drivers) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const tellFirst = `Tell the first driver${(await currentFirm(visit)).texting ? ", unless they get texts" : ""}.`;
  return changeDeskBooking(visit, "replaceDriver", {
    request: (typed) => ({ driverId: typed.chosenDriver, ...typed }),
    failed: "The driver was not replaced.",
    toast: ({ driverName }, _typed, texted) =>
      success(
        "Driver Replaced",
        `${texted.driver ? `${driverName} gets the job by text` : `Send ${driverName} the job link`}. ${tellFirst}`,
      ),
  });
}

/** We do not know the customer's car, only that the driver they chose could drive it. */
function shortfallOf(candidate: DriverRecord, original: DriverRecord): string | undefined {
  const drivesAll = candidate.vehicleTypes.includes(ALL_VEHICLE_TYPES);
  const missing = [
    ...original.vehicleTypes.filter((type) => !drivesAll && !candidate.vehicleTypes.includes(type)),
    ...original.gearboxes.filter((gearbox) => !candidate.gearboxes.includes(gearbox)),
  ];
  return missing.length > 0 ? `Does not list ${missing.join(", ")}. Ask about the car.` : undefined;
}

export default function ReplaceDriver(): ReactNode {
  const { booking, original, drivers, name } = useLoaderData<typeof loader>();
  const searchable = name !== undefined || drivers.total > drivers.items.length;
  return (
    <FormDialog title={`Replace ${booking.driverName}`} values={{ name }} version={booking.version}>
      <p className="wide">{`${describeSlot(parseSlot(booking))}, in ${booking.driverCity}. The price stays ${formatRupees(booking.totalPaise)}.`}</p>
      <p className="wide muted">Those who drive the same vehicles and gearboxes come first.</p>
      {booking.tripStartedAt && (
        <Notice tone="warning">
          This trip has started. The share and the allowance are split by time, which you can adjust on the bill, and
          each driver reports their own cash.
        </Notice>
      )}
      {searchable && (
        <>
          <InputField name="name" label="Name or Language" type="search" />
          <Button type="submit" formMethod="get" variant="outline" alignSelf="end">
            Find
          </Button>
        </>
      )}
      <DriverChoices drivers={drivers} warningOf={(driver) => shortfallOf(driver, original)} />
      <DialogActions>
        {drivers.total > 0 && <SubmitButton busyLabel="Replacing...">Replace Driver</SubmitButton>}
      </DialogActions>
    </FormDialog>
  );
}
