import { extrasOf } from "@drivesaathi/shared/domain/bill";
import { english } from "@drivesaathi/shared/i18n/english";
import type { ReactNode } from "react";
import { LegalPage } from "~/components/general/legal-page.tsx";
import { namedPage } from "~/shell/page-meta.ts";
import { howPriced, howYouPay } from "~/shell/payment-words.ts";
import { useRootData } from "~/shell/root-data.ts";

export const meta = namedPage("Terms of Service");

export default function Terms(): ReactNode {
  const { firm } = useRootData();
  return (
    <LegalPage title="Terms of Service" lead={`What you and ${firm.brand} agree to when you book a driver.`}>
      <h2>The service</h2>
      <p>
        We arrange a driver for a vehicle that you provide. We do not supply vehicles. You must be 18 or older to open
        an account, and you are responsible for keeping its password to yourself.
      </p>
      <h2>Bookings</h2>
      <p>
        A booking is made when the site shows it as confirmed. All times are India time. An hourly booking lasts 1 to 12
        hours. A daily booking lasts 1 to 7 days; each day is 24 hours from the start time and includes up to{" "}
        {firm.dailyDutyHours} hours on duty.
      </p>
      <h2>Price and payment</h2>
      <p>
        {howPriced(
          firm,
          `The price is the driver's rate times the duration, and includes tax. ${extrasOf(firm).map(english).join(" ")}`,
        )}
      </p>
      <p>
        If we agree another price or an added charge with you, your bill shows it. A later change of rate does not
        affect a booking already made. {howYouPay(firm)} Fuel is yours to buy.
      </p>
      <h2>Your vehicle</h2>
      <ul>
        <li>It must be roadworthy, and you must have the right to use it.</li>
        <li>Its registration, insurance and pollution certificate must be valid and available during the trip.</li>
        <li>
          The driver may decline a vehicle that is unsafe, and any request to break the law or to drive without rest.
        </li>
      </ul>
      <h2>Cancelling</h2>
      <p>
        You can move or cancel a booking under My Bookings until the trip starts. If your driver cannot come, we may
        send another at the same price, and will tell you. If we have to cancel, you owe nothing. The{" "}
        <a href="/refund">Refund Policy</a> covers anything already paid.
      </p>
      <h2>If something goes wrong</h2>
      <p>
        Tell us within 24 hours, so that we can look into it while it is fresh. These terms are governed by the law of
        India, and nothing in them takes away your rights as a consumer.
      </p>
    </LegalPage>
  );
}
