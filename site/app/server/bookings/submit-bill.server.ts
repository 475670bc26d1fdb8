import { redirect } from "@remix-run/node";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import type { BookingDoor } from "~/server/service/bills.server.ts";
import { openPaymentLink, saveBilling } from "~/server/service/bills.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

/** On to Razorpay, or back to the booking's page with the reason. */
export async function goToPayment(
  visit: Visit,
  door: BookingDoor,
  pagePath: string,
  ...cookies: string[]
): Promise<Response> {
  const link = await openPaymentLink(visit, door);
  if (link.ok) return redirect(link.value.url, { headers: setCookies(...cookies) });
  if (link.problem.status === 404) orThrow(link);
  return redirectWithToast(pagePath, failure("Payment Not Started", link.problem.detail), ...cookies);
}

/** The forms on a customer's bill, with an account or without. */
export async function submitBill(visit: Visit, door: BookingDoor, pagePath: string, typed: Fields): FormResponse {
  if (typed.intent === "pay") return goToPayment(visit, door, pagePath);
  return finishForm(await saveBilling(visit, door, typed), {
    next: { to: pagePath, toast: success("Billing Details Saved", "Your invoice will carry them.") },
    failed: "Your billing details were not saved.",
    typed,
  });
}
