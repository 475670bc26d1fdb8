import type { CustomerProfile } from "@drivesaathi/shared/api/schemas/customer";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";
import { failure, success } from "~/shell/toast-message.ts";

// What a customer's page and its dialogs have in common.

export async function loadCustomer(visit: LoaderFunctionArgs): Promise<{ customer: CustomerProfile }> {
  await requireStaff(visit, "customers:manage");
  return { customer: orThrow(await callService(visit, "showCustomer", { id: routeNumber(visit, "customerId") })) };
}

export function customerPath(visit: LoaderFunctionArgs): string {
  return `/admin/customers/${routeNumber(visit, "customerId")}`;
}

function preferenceToast({ usualDriverId, barredDrivers }: CustomerProfile, driverId: number): ToastMessage {
  if (usualDriverId === driverId) return success("Usual Driver Set", "They are allotted first, when they are free.");
  const barred = barredDrivers.find(({ id }) => id === driverId);
  if (!barred) return success("Preference Removed", "This driver is now like any other.");
  const { name, comingBookings } = barred;
  return comingBookings === 0
    ? success("Driver Barred", `${name} cannot be booked for this number.`)
    : failure(
        "Barred, but Still Booked",
        `${name} still has ${comingBookings} of this customer's bookings. Open each, and replace the driver.`,
      );
}

/** The form's `id` is the driver's, and its `intent` the preference. */
export async function submitPreference(visit: ActionFunctionArgs, { id: driverId = "", intent }: Fields): FormResponse {
  const call = { id: routeNumber(visit, "customerId"), driverId, input: { preference: intent } };
  return finishForm(await callService(visit, "setDriverPreference", call), {
    next: (customer) => ({ to: customerPath(visit), toast: preferenceToast(customer, Number(driverId)) }),
    failed: "Nothing was changed.",
  });
}
