import type { Language } from "@drivesaathi/shared/i18n/languages";
import { z } from "zod";
import { jsonText } from "../../platform/json-text.ts";
import type { ServiceSettings } from "../../platform/settings.ts";
import type { Queued } from "../outbox-store.ts";
import { callProvider, ProviderError, unreadableAnswer } from "./call-provider.ts";
import { smsNameOf, smsValues, TEMPLATES, type Template, type TextFacts, variablesOf } from "./templates.ts";

/** An error comes inside HTTP 200 too. */
const answerSchema = jsonText(z.object({ type: z.string(), message: z.coerce.string() }));

function templateIds({ MSG91_TEMPLATES = "" }: ServiceSettings): URLSearchParams {
  return new URLSearchParams(MSG91_TEMPLATES.replace(/\s/g, "").replaceAll(",", "&"));
}

const baseOf = ({ MSG91_BASE_URL }: ServiceSettings): string => MSG91_BASE_URL.replace(/\/$/, "");

/** Returns MSG91's id for the request. */
export async function sendBySms(
  settings: ServiceSettings,
  { recipient }: Queued,
  template: Template,
  facts: TextFacts,
  language: Language,
): Promise<string> {
  const id = templateIds(settings).get(smsNameOf(template, language));
  if (!id && language !== "en") throw new ProviderError("refused", `MSG91_TEMPLATES has no id for it in ${language}`);
  const values = smsValues(facts, language);
  const variables = Object.fromEntries(variablesOf(template, language).map((variable) => [variable, values[variable]]));
  const { status, body } = await callProvider("MSG91", `${baseOf(settings)}/flow`, {
    method: "POST",
    headers: { authkey: settings.MSG91_AUTH_KEY ?? "", "Content-Type": "application/json" },
    body: JSON.stringify({
      template_id: id ?? template,
      short_url: "0",
      realTimeResponse: "1",
      recipients: [{ mobiles: recipient.slice(1), ...variables }],
    }),
  });
  const answer = answerSchema.safeParse(body).data;
  if (!answer) throw unreadableAnswer("MSG91", status);
  if (answer.type === "success") return answer.message;
  throw new ProviderError(status === 429 || status >= 500 ? "busy" : "refused", `MSG91: ${answer.message}`);
}

/** Only the older API can check a key without sending anything. */
export async function trySmsKey(settings: ServiceSettings): Promise<void> {
  const url = new URL("../validate.php", `${baseOf(settings)}/`);
  url.searchParams.set("authkey", settings.MSG91_AUTH_KEY ?? "");
  const { body } = await callProvider("MSG91", url.href, {});
  if (!/^valid/i.test(body.trim())) throw new Error(`MSG91 does not take the key: ${body.slice(0, 100)}`);
  const missing = Object.keys(TEMPLATES).filter((template) => !templateIds(settings).has(template));
  if (missing.length > 0) throw new Error(`MSG91_TEMPLATES has no id for ${missing.join(", ")}`);
}
