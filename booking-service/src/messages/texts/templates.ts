import { toTimeField } from "@drivesaathi/shared/domain/india-time";
import { formatRupees, PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { dayAndTimePhrase, dayPhrase } from "@drivesaathi/shared/i18n/dates";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";

// WhatsApp and India's SMS networks carry only wording that was registered with them. So the catalogue's `text.*`
// messages are templates, and changing one means registering it again.

/** A text outdates the earlier ones on its `topic`. */
export const TEMPLATES = {
  login_code: { topic: "code", urgent: true },
  booking_confirmed: { topic: "plan", urgent: false },
  booking_changed: { topic: "plan", urgent: false },
  booking_cancelled: { topic: "plan", urgent: false },
  payment_returned: { topic: "payment", urgent: false },
  driver_accepted: { topic: "driver", urgent: false },
  driver_in_doubt: { topic: "driver", urgent: false },
  driver_changed: { topic: "driver", urgent: false },
  driver_arrived: { topic: "driver", urgent: true },
  trip_ended: { topic: "bill", urgent: false },
  bill_ready: { topic: "bill", urgent: false },
  job_new: { topic: "job", urgent: true },
  job_changed: { topic: "job", urgent: true },
  job_cancelled: { topic: "job", urgent: true },
  job_withdrawn: { topic: "job", urgent: true },
  series_booked: { topic: "plan", urgent: false },
  series_changed: { topic: "plan", urgent: false },
  series_ended: { topic: "plan", urgent: false },
  invoice_ready: { topic: "invoice", urgent: false },
  duty_new: { topic: "job", urgent: true },
  duty_changed: { topic: "job", urgent: true },
  duty_cancelled: { topic: "job", urgent: true },
  duties_tomorrow: { topic: "duties", urgent: false },
} as const;
export type Template = keyof typeof TEMPLATES;

/** Each template uses some of these. */
export interface TextFacts {
  code?: string;
  reference?: string;
  startsAt?: number;
  driver?: string;
  amountPaise?: number;
  count?: number;
  url?: string;
}

type Variable = "code" | "reference" | "when" | "driver" | "amount" | "count" | "url";
type Values = Record<Variable, string>;

export function whatsAppValues(
  { code = "", reference = "", url = "", ...facts }: TextFacts,
  language: Language,
): Values {
  const when = catalogueOf(language).say(dayAndTimePhrase(facts.startsAt));
  const amount = formatRupees(facts.amountPaise ?? 0);
  // WhatsApp refuses a tab, or a run of spaces.
  const driver = facts.driver?.replace(/\s+/g, " ") ?? "";
  return { code, reference, url, when, amount, driver, count: String(facts.count) };
}

const LONGEST_SMS_VALUE = 30;

/** The networks drop an SMS with a value that is long, or has signs in it. */
export function smsValues(facts: TextFacts, language: Language): Values {
  const { say } = catalogueOf(language);
  const { startsAt, driver = "", amountPaise = 0 } = facts;
  const plain = (text: string): string =>
    [...text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")].slice(0, LONGEST_SMS_VALUE).join("").trim();
  const [rupees, paise] = [Math.floor(amountPaise / PAISE_PER_RUPEE), amountPaise % PAISE_PER_RUPEE];
  return {
    ...whatsAppValues(facts, language),
    when: plain(
      say(phrase("text.sms.when", { day: dayPhrase(startsAt), clock: toTimeField(startsAt).replace(":", "") })),
    ),
    driver: plain(driver),
    amount: plain(
      say(paise > 0 ? phrase("text.sms.rupees_and_paise", { rupees, paise }) : phrase("text.sms.rupees", { rupees })),
    ),
  };
}

export function wordingOf(template: Template, language: Language, brand: string, values: Values): string {
  return catalogueOf(language).say({ code: `text.${template}`, values: { ...values, brand } });
}

/** The wording with each variable marked as a provider wants it. */
export function markedWording(
  template: Template,
  language: Language,
  brand: string,
  mark: (variable: Variable) => string,
): string {
  const variables = Object.keys(whatsAppValues({}, "en")) as Variable[];
  return wordingOf(
    template,
    language,
    brand,
    Object.fromEntries(variables.map((each) => [each, mark(each)])) as Values,
  );
}

/** In the order in which that language's wording has them. */
export function variablesOf(template: Template, language: Language): Variable[] {
  return markedWording(template, language, "", (variable) => `<${variable}>`).match(/(?<=<)\w+(?=>)/g) as Variable[];
}

/** What a template is called in `MSG91_TEMPLATES`. WhatsApp has one name for all of its languages. */
export function smsNameOf(template: Template, language: Language): string {
  return language === "en" ? template : `${template}.${language}`;
}
