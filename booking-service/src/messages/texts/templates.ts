import { formatDay, formatDayAndTime, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { formatRupees, PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { english } from "@drivesaathi/shared/i18n/english";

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

export function whatsAppValues({ code = "", reference = "", url = "", ...facts }: TextFacts): Values {
  const [when, amount] = [formatDayAndTime(facts.startsAt), formatRupees(facts.amountPaise ?? 0)];
  // WhatsApp refuses a tab, or a run of spaces.
  const driver = facts.driver?.replace(/\s+/g, " ") ?? "";
  return { code, reference, url, when, amount, driver, count: String(facts.count) };
}

const LONGEST_SMS_VALUE = 30;

/** The networks drop an SMS with a value that is long, or has signs in it. */
export function smsValues(facts: TextFacts): Values {
  const { startsAt, driver = "", amountPaise = 0 } = facts;
  const plain = (text: string): string =>
    [...text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")].slice(0, LONGEST_SMS_VALUE).join("").trim();
  const [rupees, paise] = [Math.floor(amountPaise / PAISE_PER_RUPEE), amountPaise % PAISE_PER_RUPEE];
  return {
    ...whatsAppValues(facts),
    when: plain(`${formatDay(startsAt)} ${toTimeField(startsAt).replace(":", "")} hrs`),
    driver: plain(driver),
    amount: `Rs ${rupees}${paise > 0 ? ` and ${paise} paise` : ""}`,
  };
}

export function wordingOf(template: Template, brand: string, values: Values): string {
  return english({ code: `text.${template}`, values: { ...values, brand } });
}

/** The wording with each variable marked as a provider wants it. */
export function markedWording(template: Template, brand: string, mark: (variable: Variable) => string): string {
  const variables = Object.keys(whatsAppValues({})) as Variable[];
  return wordingOf(template, brand, Object.fromEntries(variables.map((each) => [each, mark(each)])) as Values);
}

/** In the order in which the wording has them. */
export function variablesOf(template: Template): Variable[] {
  return markedWording(template, "", (variable) => `<${variable}>`).match(/(?<=<)\w+(?=>)/g) as Variable[];
}
