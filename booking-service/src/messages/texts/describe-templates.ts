import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { LOGIN_CODE } from "@drivesaathi/shared/domain/limits";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { type Language, PSEUDO_LANGUAGE, pathIn } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { smsReportKey } from "../../platform/private-links.ts";
import type { ServiceSettings } from "../../platform/settings.ts";
import { markedWording, smsNameOf, TEMPLATES, type Template, variablesOf, whatsAppValues } from "./templates.ts";

const NAMES = Object.keys(TEMPLATES) as Template[];
const DLT_TYPES: Record<string, string> = { code: "numeric", count: "numeric", url: "url" };
/** WhatsApp would otherwise go on trying for 30 days. */
const LIFETIME_SECONDS: Partial<Record<Template, number>> = {
  login_code: LOGIN_CODE.minutes * 60,
  driver_arrived: 900,
};
const LONGEST_LIFETIME_SECONDS = 43_200;

/** The wording of a code is Meta's own. */
const CODE_COMPONENTS = [
  { type: "BODY", add_security_recommendation: true },
  { type: "FOOTER", code_expiration_minutes: LOGIN_CODE.minutes },
  { type: "BUTTONS", buttons: [{ type: "OTP", otp_type: "COPY_CODE" }] },
];

function forWhatsApp(template: Template, language: Language, brand: string, siteUrl: string): object {
  const variables = variablesOf(template, language);
  const samples = whatsAppValues(
    {
      ...{ reference: "3f2a9c1e", startsAt: indiaInstant("2030-03-05", "15:30"), driver: "Rajesh Kumar" },
      ...{ amountPaise: 75_000, count: 2, url: siteUrl + pathIn(language, "/trip/3f2a9c1e") },
    },
    language,
  );
  const components = [
    {
      type: "BODY",
      text: markedWording(template, language, brand, (variable) => `{{${variables.indexOf(variable) + 1}}}`),
      example: { body_text: [variables.map((variable) => samples[variable])] },
    },
    { type: "FOOTER", text: catalogueOf(language).say(phrase("text.footer")) },
  ];
  return {
    name: template,
    language,
    message_send_ttl_seconds: LIFETIME_SECONDS[template] ?? LONGEST_LIFETIME_SECONDS,
    ...(template === "login_code"
      ? { category: "AUTHENTICATION", components: CODE_COMPONENTS }
      : { category: "UTILITY", components }),
  };
}

function forSms(template: Template, language: Language, brand: string): string {
  const indented = (text: string): string => text.replaceAll("\n", "\n          ");
  const dlt = markedWording(template, language, brand, (variable) => `{#${DLT_TYPES[variable] ?? "alphanumeric"}#}`);
  const msg91 = markedWording(template, language, brand, (variable) => `##${variable}##`);
  return `${smsNameOf(template, language)}\n  DLT     ${indented(dlt)}\n  MSG91   ${indented(msg91)}\n`;
}

/** All that an operator has to register with the providers, in each language that the firm offers. */
export function describeTemplates(
  settings: ServiceSettings,
  { brand, languages }: Pick<Firm, "brand" | "languages">,
): string {
  const { SITE_URL } = settings;
  const offered: Language[] = ["en", ...languages.filter((language) => language !== PSEUDO_LANGUAGE)];
  const describeEach = (describe: (template: Template, language: Language) => string): string[] =>
    offered.flatMap((language) => NAMES.map((template) => describe(template, language)));
  return [
    "WHATSAPP",
    `Webhook, for the field "messages": ${SITE_URL}/webhooks/whatsapp`,
    "Post each line to /{your WhatsApp Business Account's id}/message_templates, or copy it into WhatsApp Manager.\n",
    ...describeEach((template, language) => JSON.stringify(forWhatsApp(template, language, brand, SITE_URL))),
    "\nSMS",
    `Webhook for delivery reports, to be kept secret: ${SITE_URL}/webhooks/msg91/${smsReportKey(settings)}`,
    `Have ${SITE_URL} whitelisted on your DLT portal. Register each template there, and then with MSG91.\n`,
    ...describeEach((template, language) => forSms(template, language, brand)),
    "Then put MSG91's id for each in place of ID:",
    `MSG91_TEMPLATES=${describeEach((template, language) => `${smsNameOf(template, language)}=ID`).join(",")}`,
  ].join("\n");
}
