import { SESSION_DAYS } from "@drivesaathi/shared/api/schemas/account";
import { APPLICATION_KEPT_DAYS } from "@drivesaathi/shared/domain/limits";
import type { ReactNode } from "react";
import { LegalPage } from "~/components/general/legal-page.tsx";
import { namedPage } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";

export const meta = namedPage("Privacy Policy");

export default function Privacy(): ReactNode {
  const { onlinePayment, texting } = useRootData().firm;
  return (
    <LegalPage title="Privacy Policy" lead="What we store about you, and why.">
      <h2>Adults only</h2>
      <p>
        This service is not for anyone under 18. If you think that a child has opened an account, tell us and we will
        close it.
      </p>
      <h2>What we store</h2>
      <ul>
        <li>
          <strong>Your account:</strong> your name, email and mobile number, a one-way hash of your password, and when
          you accepted this notice.
        </li>
        <li>
          <strong>Your bookings:</strong> the times, places, requests, price and any mobile number that you give, with a
          history of changes, your payments, and any billing details.
        </li>
        <li>
          <strong>A record for your mobile number:</strong> made when you book, here or by phone. It has your name,
          email and city, and what our staff add: your usual pickup, your car, drivers to send or not to send, and
          notes.
        </li>
        <li>
          <strong>Your reviews:</strong> shown on the driver's page with your first name.
        </li>
        <li>
          <strong>Your messages:</strong> what you send through the contact form.
        </li>
        <li>
          <strong>Your application to drive:</strong>{" "}
          {`your details and pictures, until we have decided on it, and for at most ${APPLICATION_KEPT_DAYS} days.`}
        </li>
        <li>
          <strong>Your network address:</strong> briefly when you login, and as a one-way hash with a message, only to
          limit abuse.
        </li>
      </ul>
      <h2>Who sees it</h2>
      <p>
        Our staff, to run your bookings and answer you, and your driver, who is told what the trip needs.{" "}
        {onlinePayment &&
          "If you pay online, Razorpay is told the amount, the trip's date and the booking's number. We never see the card or UPI details that you give it. "}
        {texting &&
          "WhatsApp (Meta) or our SMS provider is given your number and the words of each message that we send to it. Apart from login codes, we send those only if you have agreed, and you can stop them under Account or by replying STOP in WhatsApp. "}
        Anyone to whom you give a trip's link for family sees its driver, places and progress. We do not sell your data,
        and this site carries no advertising or analytics.
      </p>
      <h2>Cookies</h2>
      <p>
        One keeps you logged in for up to {SESSION_DAYS} days. One carries a notice to the next page. Others hold a
        half-filled booking form, the number that awaits a code, or the ticket number of your message, for an hour. A
        driver's phone has one that keeps their own page open. None tracks you.
      </p>
      <h2>Your choices</h2>
      <p>
        Under <a href="/account">Account</a> you can correct your details and email, download your data, or close the
        account once every bill and refund is settled. Closing erases your details, and your messages too if your email
        is verified. A last mail about a cancelled trip or a bill is deleted once it has gone, or after a day. For our
        accounts we keep each booking's driver, times and money, with any payment reference, but without your name or
        places. Invoices and receipts that have been issued are kept as they are, as tax law requires.
      </p>
      <p>
        Your download and closing take in your number's record if it is yours alone. If you book by phone, or someone
        else has booked with your number, ask us for a copy or to erase it. A number that we have blocked is kept, so
        that the block holds.
      </p>
    </LegalPage>
  );
}
