import type { ActionFunctionArgs } from "@remix-run/node";
import type { ToastMessage } from "~/shell/toast-message.ts";
import type { DeskStep } from "./booking-service/bills.server.ts";
import { workOnBill } from "./booking-service/bills.server.ts";
import type { FormResponse } from "./finish-form.server.ts";
import { finishForm } from "./finish-form.server.ts";
import { requireStaff } from "./guards.server.ts";
import { readForm } from "./read-form.server.ts";
import { routeId } from "./route-id.server.ts";
import { sendInPaise } from "./rupee-fields.server.ts";

interface Step {
  step: DeskStep;
  /** The fields that are typed in rupees. */
  amounts?: string[];
  toast: ToastMessage;
}

export const billPath = (bookingId: string): string => `/admin/bookings/${bookingId}/bill`;

/** The action of a dialog over a booking's bill. */
export async function submitBillStep(visit: ActionFunctionArgs, { step, amounts = [], toast }: Step): FormResponse {
  await requireStaff(visit);
  const id = routeId(visit, "bookingId");
  const typed = await readForm(visit.request);
  const reply = await sendInPaise(typed, amounts, (fields) => workOnBill(visit, id, step, fields));
  return finishForm(reply, { next: { to: billPath(id), toast }, failed: "Nothing was changed.", typed });
}
