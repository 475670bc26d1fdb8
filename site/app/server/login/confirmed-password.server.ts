import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { type Reply, refusal } from "~/server/reply.server.ts";

export const PASSWORDS_DIFFER = "Passwords do not match.";

export function confirmationErrors({ password = "", confirmPassword = "" }: Fields): FieldErrors | undefined {
  return password === confirmPassword ? undefined : { confirmPassword: "Type the same password in both fields." };
}

export async function ifConfirmed<Value>(fields: Fields, call: () => Promise<Reply<Value>>): Promise<Reply<Value>> {
  const errors = confirmationErrors(fields);
  return errors ? refusal(400, PASSWORDS_DIFFER, errors) : call();
}
