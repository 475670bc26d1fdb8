import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { ProblemCode } from "@drivesaathi/shared/api/schemas/problem";
import { json, type TypedResponse } from "@remix-run/node";
import type { ToastMessage } from "~/shell/toast-message.ts";
import type { Fields } from "./read-form.server.ts";

export interface FormFailure {
  toast: ToastMessage;
  /** What was typed, to put back in the form. Never passwords. */
  values: Fields;
  fieldErrors: FieldErrors;
  code?: ProblemCode;
}

export function formFailure(
  status: number,
  toast: ToastMessage,
  typed: Fields,
  fieldErrors: FieldErrors = {},
  code?: ProblemCode,
): TypedResponse<FormFailure> {
  const values = Object.fromEntries(Object.entries(typed).filter(([name]) => !/password/i.test(name)));
  return json({ toast, values, fieldErrors, code }, status);
}
