import { Stack } from "@chakra-ui/react";
import type { Erasure } from "@drivesaathi/shared/api/schemas/customer";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { loginName } from "~/components/customers/login-name.ts";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { loadCustomer } from "~/server/customers/customer-page.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { tellDrivers } from "~/server/texts/tell-drivers.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadCustomer;
export const shouldRevalidate = keepPageOnOutage;

function describe({ cancelledBookings, numberKept }: Erasure, aboutDrivers: string): string {
  return [
    "Their personal details are gone.",
    cancelledBookings > 0 &&
      `${cancelledBookings === 1 ? "1 trip was" : `${cancelledBookings} trips were`} cancelled. ${aboutDrivers}`,
    numberKept && "The number stays listed, as it is blocked or another login has booked with it.",
  ]
    .filter(Boolean)
    .join(" ");
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "customers:manage");
  return finishForm(await callService(visit, "eraseCustomer", { id: routeNumber(visit, "customerId") }), {
    next: async (erasure) => ({
      to: "/admin/customers",
      toast: success("Customer Erased", describe(erasure, await tellDrivers(visit))),
    }),
    failed: "The customer was not erased.",
  });
}

export default function EraseCustomer(): ReactNode {
  const { name, phone, login } = useLoaderData<typeof loader>().customer;
  return (
    <ConfirmDialog title={`Erase ${name}?`} keepLabel="Keep Customer" confirmLabel="Erase" busyLabel="Erasing...">
      <Stack gap="3">
        <Notice tone="danger">This cannot be undone, and any trips still to come are cancelled.</Notice>
        <p>{`It erases the record of ${phone}, and the names, contact details, places and comments on their bookings. Every bill and refund has to be settled first.`}</p>
        <p>The books keep each booking's driver, times and money, and the invoices and receipts already issued.</p>
        {login && <p>{`The login ${loginName(login)} stays until its owner closes it.`}</p>}
      </Stack>
    </ConfirmDialog>
  );
}
