import type { PaymentOutcome } from "@drivesaathi/shared/api/schemas/bill";
import type { LoaderFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { PageError } from "~/components/general/page-error.tsx";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";
import { failure, success } from "~/shell/toast-message.ts";

const TOASTS: Record<PaymentOutcome["outcome"], ToastMessage> = {
  confirmed: success("Payment Received", "Thank you. Your booking is confirmed."),
  paid: success("Payment Received", "Thank you."),
  refunded: failure(
    "Booking Not Made",
    "Your payment came after the booking had ended, so all of it is being refunded.",
  ),
  unneeded: failure("Payment Not Needed", "Your booking is unchanged, and what it did not need is being refunded."),
  unknown: failure(
    "Payment Not Seen Yet",
    "If you have paid, it will show here within a few minutes. Please do not pay again.",
  ),
};

export const meta = privateMeta("Payment");

/** Where Razorpay sends a customer who has paid. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const { path, outcome } = orThrow(await callService(visit, "receiveReturn", { input: readQuery(visit.request) }));
  return redirectWithToast(path, TOASTS[outcome]);
}

// The loader always redirects or fails, but without a component Remix would not show the failure as a page.
export default function PaymentReturn(): ReactNode {
  return null;
}

export function ErrorBoundary(): ReactNode {
  return (
    <PageError description="We could not check your payment just now. If you have paid, it will reach your booking by itself." />
  );
}
