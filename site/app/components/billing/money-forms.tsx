import { DIRECT_METHODS, METHOD_LABELS } from "@drivesaathi/shared/domain/ledger";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { toRupeeField } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { useState } from "react";
import { InputField, SelectField } from "~/components/forms/field.tsx";
import type { FieldName } from "~/components/forms/field-name.ts";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";

export function AmountField({
  name = "amount",
  label = "Amount",
  hint,
}: {
  name?: FieldName;
  label?: string;
  hint?: string;
}): ReactNode {
  return <InputField name={name} label={`${label} (₹)`} hint={hint} inputMode="decimal" autoComplete="off" />;
}

/** Made once for each opening of a dialog, so that a second try after a lost answer is known for a repeat. */
export function RequestKey({ value }: { value: string }): ReactNode {
  const [first] = useState(value);
  return <input type="hidden" name="requestKey" value={first} />;
}

interface Props {
  title: string;
  amountPaise?: number;
  requestKey: string;
  children: ReactNode;
}

/** Records money that changed hands outside Razorpay. */
export function TransferDialog({ title, amountPaise = 0, requestKey, children }: Props): ReactNode {
  return (
    <FormDialog title={title} values={{ amount: amountPaise > 0 ? toRupeeField(amountPaise) : "" }}>
      <p className="wide muted">{children}</p>
      <RequestKey value={requestKey} />
      <AmountField />
      <SelectField
        name="method"
        label="Paid By"
        options={DIRECT_METHODS.map((method) => [method, METHOD_LABELS[method]])}
      />
      <InputField
        wide
        name="reference"
        label="Reference (optional)"
        hint="Such as the UPI or bank reference."
        maxLength={MAX_LENGTH.name}
      />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">{title}</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
