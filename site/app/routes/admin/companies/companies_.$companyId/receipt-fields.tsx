import { DIRECT_METHODS, METHOD_LABELS } from "@drivesaathi/shared/domain/ledger";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { RequestKey } from "~/components/billing/money-forms.tsx";
import { InputField, SelectField } from "~/components/forms/field.tsx";
import type { ReceiptForm } from "./invoices.server.ts";

/** What a payment and a refund share. The balance goes with them, so that two people cannot enter the same one unawares. */
export function ReceiptFields({ dayLabel }: { dayLabel: string }): ReactNode {
  const { company, today, requestKey } = useLoaderData<ReceiptForm>();
  return (
    <>
      <RequestKey value={requestKey} />
      <input type="hidden" name="balancePaise" value={company.balancePaise} />
      <SelectField
        name="method"
        label="Paid By"
        options={DIRECT_METHODS.map((method) => [method, METHOD_LABELS[method]])}
      />
      <InputField
        name="receivedOn"
        label={dayLabel}
        type="date"
        max={today}
        hint="If its month is locked, it is booked today."
      />
      <InputField
        wide
        name="reference"
        label="Reference (optional)"
        hint="Such as the bank's reference or the cheque's number."
        maxLength={MAX_LENGTH.name}
        autoComplete="off"
      />
    </>
  );
}
