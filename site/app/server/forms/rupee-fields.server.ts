import { parsePaise } from "@drivesaathi/shared/domain/parse-amount";
import { tidyText } from "@drivesaathi/shared/text/tidy-text";
import type { Reply } from "~/server/reply.server.ts";
import type { Fields } from "./read-form.server.ts";

/** What is not an amount is passed on as such, for the service to refuse along with any other mistakes. */
function toPaise(typed = ""): string {
  const amount = parsePaise(tidyText(typed) || "0");
  return "value" in amount ? String(amount.value) : "not an amount";
}

/** Forms speak of rupees and the service of paise: the field `tolls` is sent as `tollsPaise`, and its error comes back as `tolls`. */
export async function sendInPaise<Value>(
  typed: Fields,
  names: string[],
  call: (fields: Fields) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  const reply = await call({
    ...typed,
    ...Object.fromEntries(names.map((name) => [`${name}Paise`, toPaise(typed[name])])),
  });
  if (reply.ok) return reply;
  const errors = Object.entries(reply.problem.fieldErrors ?? {}).map(([name, reason]) => [
    name.replace(/Paise$/, ""),
    reason,
  ]);
  return { ok: false, problem: { ...reply.problem, fieldErrors: Object.fromEntries(errors) } };
}
