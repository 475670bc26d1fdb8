import type { ReactNode } from "react";
import { LegalPage } from "~/components/legal-page.tsx";
import { namedPage } from "~/shell/page-meta.ts";

export const meta = namedPage("Refund Policy");

export default function Refund(): ReactNode {
  return (
    <LegalPage
      title="Refund Policy"
      lead="You pay after the trip, so a cancelled booking usually leaves nothing to refund. This policy covers anything that you have paid."
    >
      <h2>If you cancel</h2>
      <ul>
        <li>More than 24 hours before the start: a full refund.</li>
        <li>Closer than that: a partial refund or none, as the driver has kept the time for you.</li>
        <li>If you do not turn up: generally no refund.</li>
      </ul>
      <h2>If we or the driver cancel</h2>
      <p>You get a full refund, whenever it happens.</p>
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
