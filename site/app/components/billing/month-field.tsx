import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import type { FieldName } from "~/components/forms/field-name.ts";

/** A page or an export would take an unusable month for its usual one, so the browser must not send it. */
export function MonthField(field: { name: FieldName; label: string }): ReactNode {
  return <InputField {...field} type="month" min="2000-01" max="2999-12" pattern="2\d{3}-(0[1-9]|1[0-2])" required />;
}
