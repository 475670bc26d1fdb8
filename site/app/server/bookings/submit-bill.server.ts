import type { PaymentLink } from "@drivesaathi/shared/api/schemas/bill";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { redirect } from "@remix-run/node";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import { say } from "~/server/language.server.ts";
import { orThrow, type Reply } from "~/server/reply.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

/** On to Razorpay, or back to the booking's page with the reason. */
export async function goToPayment(link: Reply<PaymentLink>, pagePath: string, ...cookies: string[]): Promise<Response> {
  if (link.ok) return redirect(link.value.url, { headers: setCookies(...cookies) });
  if (link.problem.status === 404) orThrow(link);
  return redirectWithToast(
    pagePath,
    failure(say(phrase("booking_toast.payment_not_started")), link.problem.detail),
    ...cookies,
  );
}

/** The end of the billing form on a customer's bill, with an account or without. */
export function finishBilling(saved: Reply<unknown>, pagePath: string, typed: Fields): FormResponse {
  return finishForm(saved, {
    next: {
      to: pagePath,
      toast: success(say(phrase("booking_toast.billing_saved")), say(phrase("booking_toast.billing_saved_lead"))),
    },
    failed: say(phrase("booking_toast.billing_not_saved")),
    typed,
  });
}
