import { Heading } from "@chakra-ui/react";
import type { FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { describeClock, NIGHT } from "@drivesaathi/shared/domain/night";
import { FULL_REFUND_HOURS } from "@drivesaathi/shared/domain/refund-policy";
import type { ReactNode } from "react";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { InputField } from "~/components/forms/field.tsx";
import type { FieldName } from "~/components/forms/field-name.ts";
import { TickField } from "~/components/forms/tick-fields.tsx";
import { Notice } from "~/components/general/notice.tsx";

export function MoneyFields({ onlinePayment, testPayments, hasTariffs }: FirmRecord): ReactNode {
  const number = (name: FieldName, label: string, hint: string): ReactNode => (
    <InputField name={name} label={label} hint={hint} inputMode="numeric" required />
  );
  return (
    <>
      <Heading size="md">Charges</Heading>
      <p className="wide muted">
        They include tax. Customers see them before they book, and a booking keeps the ones that it was made under.
        {hasTariffs &&
          " A city with a tariff has its own night charges and allowance, and its overtime is worked out from the extra hour."}
      </p>
      {number("overtimePercent", "Overtime (% of the hourly rate)", "Charged by the half hour. 0 switches it off.")}
      {number(
        "overtimeGraceMinutes",
        "Grace Period (minutes)",
        "A trip that runs over by no more than this has no overtime.",
      )}
      <AmountField
        name="nightCharge"
        label="Night Charge"
        hint={`For each night with driving between ${describeClock(NIGHT.from)} and ${describeClock(NIGHT.to)}.`}
      />
      <AmountField
        name="dailyAllowance"
        label="Food and Stay Allowance"
        hint="For each day of a daily hire. It all goes to the driver."
      />

      <Heading size="md">Payment and refunds</Heading>
      <p className="wide muted">
        {onlinePayment
          ? "Razorpay is set up, so customers can pay online."
          : "Razorpay is not set up, so customers pay the driver. The manual's page on payments says how to add it."}
      </p>
      {testPayments && (
        <Notice tone="warning">
          Razorpay has test keys, so no real money moves. Test payments still go in the books and use up document
          numbers, so try them on a copy of your data.
        </Notice>
      )}
      <TickField
        name="prepaymentRequired"
        label={`Customers must pay online to confirm a booking${onlinePayment ? "" : " (once Razorpay is set up)"}`}
      />
      <InputField
        name="upiId"
        label="UPI ID"
        autoComplete="off"
        autoCapitalize="none"
        hint="Such as firm@bank. With one, a finished trip shows a QR code for its balance. Check it with a small payment."
      />
      {number(
        "lateRefundPercent",
        `Refund Inside ${FULL_REFUND_HOURS} Hours (%)`,
        "Of what has been paid. The refund policy page follows it.",
      )}
      <Notice tone="warning">
        India's e-commerce rules of 2020, rule 4(8), allow a cancellation charge only if you bear a similar one when you
        cancel. Set this to 100 to charge none, or make it up to the customers whom you cancel on.
      </Notice>

      <Heading size="md">Invoices</Heading>
      <InputField
        name="legalName"
        label="Legal Name"
        hint="Left empty, documents carry the brand."
        maxLength={MAX_LENGTH.name}
      />
      <InputField
        name="gstin"
        label="GSTIN"
        hint="With one, bills are tax invoices. Without, they are plain receipts."
      />
      {number(
        "gstPercent",
        "GST Rate (%)",
        "Have your accountant confirm it. A booking is taxed at the rate that it was made under.",
      )}
      {number("sac", "SAC", "The code of the service.")}
      {number(
        "autoCloseHours",
        "Close Paid Bills After (hours)",
        "From the end of the trip. A bill with anything unusual waits for you. 0 switches it off.",
      )}
    </>
  );
}
