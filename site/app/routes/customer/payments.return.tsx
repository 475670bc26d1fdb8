import type { PaymentOutcome } from "@drivesaathi/shared/api/schemas/bill";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { PageError } from "~/components/general/page-error.tsx";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { useSay } from "~/shell/use-say.ts";

function toastOf(outcome: PaymentOutcome["outcome"]): ToastMessage {
  const tone = outcome === "confirmed" || outcome === "paid" ? success : failure;
  return tone(
    say(phrase("booking_toast.payment", { outcome })),
    say(phrase("booking_toast.payment_lead", { outcome })),
  );
}

export const meta = privateMeta(phrase("common.payment"));

/** Where Razorpay sends a customer who has paid. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const { path, outcome } = orThrow(await callService(visit, "receiveReturn", { input: readQuery(visit.request) }));
  return redirectWithToast(path, toastOf(outcome));
}

// The loader always redirects or fails, but without a component Remix would not show the failure as a page.
export default function PaymentReturn(): ReactNode {
  return null;
}

export function ErrorBoundary(): ReactNode {
  const say = useSay();
  return <PageError description={say(phrase("common.payment_unchecked"))} />;
}
