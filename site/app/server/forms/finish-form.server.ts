import { fieldReasonsOf } from "@drivesaathi/shared/api/schemas/fields";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { TypedResponse } from "@remix-run/node";
import type { z } from "zod";
import { say } from "~/server/language.server.ts";
import { type Reply, refusal } from "~/server/reply.server.ts";
import { failure, type ToastMessage } from "~/shell/toast-message.ts";
import { redirectWithToast } from "./flash.server.ts";
import { type FormFailure, formFailure } from "./form-failure.server.ts";
import type { Fields } from "./read-form.server.ts";

export type FormResponse = Promise<TypedResponse<FormFailure>>;

/** Parses a form, and makes the call only if it is valid. */
export async function withValid<Input, Value>(
  schema: z.ZodType<Input>,
  input: unknown,
  call: (valid: Input) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  const parsed = schema.safeParse(input);
  return parsed.success ? call(parsed.data) : refusal(400, phrase("invalid_input"), fieldReasonsOf(parsed.error));
}

/** Where to go when it worked, and what to say there. */
export interface Next {
  to: string;
  toast: ToastMessage;
  cookies?: string[];
}

interface Ending<Value> {
  next: Next | ((value: Value) => Next | Promise<Next>);
  /** The sentence that goes before the reason when it did not work. */
  failed: string;
  typed?: Fields;
}

/** The end of an action: on with a toast, or back to the form with the reason and what was typed. */
export async function finishForm<Value>(
  reply: Reply<Value>,
  { next, failed, typed = {} }: Ending<Value>,
): FormResponse {
  if (!reply.ok) {
    const { status, code, detail, fieldErrors, toAccept } = reply.problem;
    const amounts = Object.entries(toAccept ?? {}).map(([name, paise]) => [name, String(paise)]);
    const toast = failure(
      toAccept ? say(phrase("common.please_confirm")) : say(phrase("common.error")),
      code === "unanswered" ? detail : `${failed} ${detail}`,
    );
    return formFailure(status, toast, { ...typed, ...Object.fromEntries(amounts) }, fieldErrors, code);
  }
  const { to, toast, cookies = [] } = typeof next === "function" ? await next(reply.value) : next;
  return redirectWithToast(to, toast, ...cookies);
}
