import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";

/** Someone who was told how far over its limit one company would go has agreed to nothing about another. */
export function acceptedOverLimit({ companyId, overLimitPaise, warnedOf }: Fields): string | undefined {
  return (warnedOf === companyId && overLimitPaise) || undefined;
}

export function PayerFields({ companies }: { companies: { id: number; name: string }[] }): ReactNode {
  const { companyId, overLimitPaise } = useActionData<Partial<FormFailure>>()?.values ?? {};
  return (
    <>
      {overLimitPaise && (
        <>
          <input type="hidden" name="overLimitPaise" value={overLimitPaise} />
          <input type="hidden" name="warnedOf" value={companyId} />
        </>
      )}
      <SelectField
        name="companyId"
        label="Company"
        hint="It pays, by its monthly invoice."
        options={[["", "None"], ...companies.map(({ id, name }): Option => [id, name])]}
      />
      <InputField
        name="reference"
        label="Reference"
        hint="The company's own, or its cost centre."
        maxLength={MAX_LENGTH.billLine}
        autoComplete="off"
      />
    </>
  );
}
