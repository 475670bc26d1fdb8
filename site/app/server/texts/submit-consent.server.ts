import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { success } from "~/shell/toast-message.ts";

const STARTED = success("Texts Started", "They get what happens from now on. Earlier news is not sent.");
const STOPPED = success("Texts Stopped", "Any that were waiting will not be sent.");

const WANTED = new Map<string | undefined, boolean>([
  ["start-texts", true],
  ["stop-texts", false],
]);

/** For the button of `TextConsent`. */
export async function submitConsent(
  { intent }: Fields,
  send: (input: { wanted?: boolean }) => Promise<Reply<unknown>>,
  to: string,
): FormResponse {
  const wanted = WANTED.get(intent);
  return finishForm(await send({ wanted }), {
    next: { to, toast: wanted ? STARTED : STOPPED },
    failed: "Nothing was changed.",
  });
}
