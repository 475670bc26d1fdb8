import { FULL_REFUND_HOURS, PAYMENT_HOLD_MINUTES } from "@drivesaathi/shared/domain/refund-policy";
import type { ReactNode } from "react";
import { LegalPage } from "~/components/general/legal-page.tsx";
import { namedPage } from "~/shell/page-meta.ts";
import { howYouPay, mustPayFirst } from "~/shell/payment-words.ts";
import { useRootData } from "~/shell/root-data.ts";

export const meta = namedPage("Refund Policy");

export default function Refund(): ReactNode {
  const { firm } = useRootData();
  const late =
    { 0: "no refund", 100: "a full refund too" }[firm.lateRefundPercent] ??
    `${firm.lateRefundPercent}% of what you have paid`;
  return (
    <LegalPage
      title="Refund Policy"
      lead={`${howYouPay(firm)} This policy covers whatever you have paid. If that is nothing, cancelling costs nothing.`}
    >
      <h2>If you cancel</h2>
      <ul>
        <li>{`${FULL_REFUND_HOURS} hours or more before the start: a full refund.`}</li>
        <li>{`Closer than that: ${late}.`}</li>
        <li>If you do not turn up: no refund.</li>
      </ul>
      <p>{`You see the exact amount before you confirm. A trip that you move within ${FULL_REFUND_HOURS} hours of its start counts as cancelled late if you cancel it afterwards. If we move it, the hours count from its new start, and if that leaves you fewer than ${FULL_REFUND_HOURS} you get a full refund. A booking keeps the policy that it was made under.`}</p>
      <h2>If we or the driver cancel</h2>
      <p>You get a full refund, whenever it happens.</p>
      {mustPayFirst(firm) && (
        <p>{`We hold your driver for ${PAYMENT_HOLD_MINUTES} minutes while you pay. If your money reaches us later and the driver is no longer free, all of it goes back.`}</p>
      )}
      <h2>If the service fell short</h2>
      <p>
        Report it within 24 hours of the trip, with your booking ID. We will hear from the driver too, and tell you what
        we can refund.
      </p>
      <h2>How refunds are paid</h2>
      <p>We process a refund within 5-7 business days, to the original payment method.</p>
    </LegalPage>
  );
}
