import type { Company } from "@drivesaathi/shared/api/schemas/company";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { toRupeeField } from "@drivesaathi/shared/domain/money";
import { STATES } from "@drivesaathi/shared/domain/states";
import type { ReactNode } from "react";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { InputField, SelectField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";

function fieldsOf(company: Company): Fields {
  const { name, gstin, address, state, email, creditDays, discountPercent, creditLimitPaise } = company;
  return {
    ...asFields({ name, gstin, address, state, email, creditDays }),
    discountPercent: String(discountPercent || ""),
    creditLimit: creditLimitPaise === null ? "" : toRupeeField(creditLimitPaise),
  };
}

/** With a `company`, it edits that one. Without, it adds one. */
export function CompanyDialog({ company }: { company?: Company }): ReactNode {
  const takesDiscount = company?.kind !== "regular" || company.discountPercent > 0;
  return (
    <FormDialog
      title={company ? "Edit Details" : "Add Company"}
      values={company ? fieldsOf(company) : { creditDays: "30" }}
      version={company?.version}
    >
      <InputField
        wide
        name="name"
        label="Name"
        hint="As its invoices show it."
        maxLength={MAX_LENGTH.name}
        autoComplete="off"
        required
      />
      <InputField name="gstin" label="GSTIN (optional)" maxLength={30} autoComplete="off" />
      <SelectField
        name="state"
        label="State"
        hint="Used only without a GSTIN."
        options={[["", "Not given"], ...STATES]}
      />
      <InputField
        wide
        name="address"
        label="Address"
        hint="Needed with a GSTIN."
        maxLength={MAX_LENGTH.place}
        autoComplete="off"
      />
      <InputField
        name="email"
        label="Email (optional)"
        hint="Invoices and notes are mailed here."
        type="email"
        autoComplete="off"
      />
      {takesDiscount && (
        <InputField
          name="discountPercent"
          label="Discount % (optional)"
          hint="Off the fare, where no tariff is agreed."
          inputMode="numeric"
          autoComplete="off"
        />
      )}
      <InputField
        name="creditDays"
        label="Days of Credit"
        hint="From an invoice's date until it is due."
        inputMode="numeric"
        autoComplete="off"
        required
      />
      <AmountField name="creditLimit" label="Credit Limit" hint="Leave it empty for no limit." />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">{company ? "Save Details" : "Add Company"}</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
