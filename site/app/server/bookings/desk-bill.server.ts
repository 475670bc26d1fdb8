import { API } from "@drivesaathi/shared/api/contract";
import type { Permission } from "@drivesaathi/shared/domain/permissions";
import type { ActionFunctionArgs } from "@remix-run/node";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";
import { success } from "~/shell/toast-message.ts";

export const billPath = (bookingId: string): string => `/admin/bookings/${bookingId}/bill`;

export const TELL_CUSTOMER = "The customer's page shows the new total. They are not told of it, so let them know.";

export const UNDONE = success("Entry Undone", "An opposite entry has been made.");

/** The action of a form on a booking's bill, or of a dialog over it. */
export async function submitOnBill(
  visit: ActionFunctionArgs,
  permission: Permission,
  send: (typed: Fields, bookingId: string) => Promise<Reply<unknown>>,
  toast: ToastMessage | ((typed: Fields) => ToastMessage),
): FormResponse {
  await requireStaff(visit, permission);
  const id = routeId(visit, "bookingId");
  const typed = await readForm(visit.request);
  return finishForm(await send(typed, id), {
    next: { to: billPath(id), toast: typeof toast === "function" ? toast(typed) : toast },
    failed: "Not saved.",
    typed,
  });
}

interface Step {
  step: "closeBill" | "reopenBill" | "recordPayment" | "recordRefund" | "giveDiscount" | "addCharge";
  /** The fields that are typed in rupees. */
  amounts?: string[];
  toast: ToastMessage;
}

/** The same, for a form whose fields are the service's. */
export function submitBillStep(visit: ActionFunctionArgs, { step, amounts = [], toast }: Step): FormResponse {
  return submitOnBill(
    visit,
    API[step].permission,
    (typed, bookingId) =>
      sendInPaise(typed, amounts, (fields) => callService(visit, step, { bookingId, input: fields })),
    toast,
  );
}
