import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";

/**
 * Goes in every form that can leave a booking overpaid. It holds the refund that the page has stated, so the
 * service sends no more than that, and asks again with the amount instead.
 */
export function AgreedRefund({ statedPaise = 0 }: { statedPaise?: number }): ReactNode {
  const askedPaise = Number(useActionData<FormFailure>()?.values.refundPaise ?? 0);
  return <input type="hidden" name="refundPaise" value={Math.max(statedPaise, askedPaise)} />;
}
