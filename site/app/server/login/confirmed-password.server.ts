import type { FieldReasons } from "@drivesaathi/shared/api/schemas/fields";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { type Reply, refusal } from "~/server/reply.server.ts";

export function confirmationReasons({ password = "", confirmPassword = "" }: Fields): FieldReasons | undefined {
  return password === confirmPassword ? undefined : { confirmPassword: phrase("field.confirm_password") };
}

export async function ifConfirmed<Value>(fields: Fields, call: () => Promise<Reply<Value>>): Promise<Reply<Value>> {
  const reasons = confirmationReasons(fields);
  return reasons ? refusal(400, phrase("field.passwords_differ"), reasons) : call();
}
