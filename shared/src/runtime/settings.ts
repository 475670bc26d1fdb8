import { z } from "zod";
import { emailField, numeric } from "../api/schemas/fields.ts";
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from "../domain/limits.ts";
import { tidyEmail } from "../text/email-address.ts";

// Each message finishes a sentence that begins with the setting's name.
function range(min: number, max: number, what = "a whole number"): z.ZodPreprocess<z.ZodNumber> {
  const message = `must be ${what} from ${min} to ${max}`;
  return numeric(z.number(message).int(message).min(min, message).max(max, message));
}

function textThat(isValid: (text: string) => boolean, message: string): z.ZodString {
  return z.string().refine(isValid, message);
}

function isOrigin(text: string): boolean {
  return /^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text);
}

function baseUrl(usual: string): z.ZodDefault<z.ZodString> {
  const isValid = (url: string): boolean => /^https?:\/\//.test(url) && URL.canParse(url);
  return textThat(isValid, `must be an address such as ${usual}`).default(usual);
}

const port = range(1, 65_535, "a port number");
const limit = range(1, 1_000_000);

export const originSetting = textThat(
  isOrigin,
  "must be an address with no path, such as https://example.com",
).transform((url) => new URL(url).origin);

export const secretSetting = z.string("is missing; `npm start` generates it").min(32, "must be at least 32 characters");

/** Everything that an operator may set. */
export const settingsSchema = z.object({
  PORT: port.default(3000),
  BOOKING_PORT: port.default(4000),
  HOST: z.string().default("127.0.0.1"),
  BOOKING_HOST: z.string().default("127.0.0.1"),
  CMS_PORT: port.default(1337),
  CMS_HOST: z.string().default("127.0.0.1"),
  CMS_URL: originSetting.optional(),
  SITE_URL: originSetting.optional(),
  BOOKING_URL: originSetting.optional(),
  CMS_LOCAL_URL: originSetting.optional(),
  SITE_LOCAL_URL: originSetting.optional(),
  DATA_DIR: z.string().default("./data"),
  DATABASE_URL: textThat(
    (url) => /^postgres(ql)?:\/\//.test(url),
    "must be a PostgreSQL address such as postgres://user:password@localhost/drivesaathi",
  ).optional(),
  QUERY_TIMEOUT_SECONDS: range(0, 3600).default(30),
  ADMIN_EMAIL: textThat((email) => emailField.safeParse(email).success, "must be an email address")
    .transform(tidyEmail)
    .default("admin@example.com"),
  ADMIN_PASSWORD: textThat(
    ({ length }) => length >= MIN_PASSWORD_LENGTH && length <= MAX_LENGTH.password,
    `must be ${MIN_PASSWORD_LENGTH} to ${MAX_LENGTH.password} characters long`,
  ).optional(),
  SMTP_URL: textThat(
    (url) => /^smtps?:\/\//.test(url) && URL.canParse(url),
    "must be an address such as smtps://user:password@mail.example.com",
  ).optional(),
  MAIL_FROM: textThat((email) => emailField.safeParse(email).success, "must be an email address").optional(),
  RAZORPAY_KEY_ID: z.string().optional(),
  RAZORPAY_KEY_SECRET: z.string().optional(),
  RAZORPAY_WEBHOOK_SECRET: z.string().optional(),
  RAZORPAY_BASE_URL: baseUrl("https://api.razorpay.com/v1"),
  WHATSAPP_TOKEN: z.string().optional(),
  WHATSAPP_PHONE_ID: z.string().optional(),
  WHATSAPP_APP_SECRET: z.string().optional(),
  WHATSAPP_VERIFY_TOKEN: z.string().optional(),
  WHATSAPP_BASE_URL: baseUrl("https://graph.facebook.com/v25.0"),
  MSG91_AUTH_KEY: z.string().optional(),
  MSG91_TEMPLATES: textThat(
    (list) => /^\s*[\w.]+\s*=\s*\w+\s*(,\s*[\w.]+\s*=\s*\w+\s*)*,?\s*$/.test(list),
    "must be a list such as login_code=6571a0,job_new=6571b4",
  ).optional(),
  MSG91_BASE_URL: baseUrl("https://control.msg91.com/api/v5"),
  SAMPLE_DATA: z.stringbool("must be true or false").default(true),
  TRUST_PROXY: z
    .union([range(0, 10), z.stringbool().transform(Number)], "must be true, false or the number of proxies in front")
    .default(0),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("warn"),
  METRICS_TOKEN: textThat(
    (token) => /^[!-~]{16,}$/.test(token),
    "must be at least 16 ASCII characters, with no spaces",
  ).optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_DAYS: range(0, 3650).optional(),
  BACKUP_BEFORE_MIGRATION: z.stringbool("must be true or false").default(true),
  DAILY_DUTY_HOURS: range(1, 24).default(12),
  MAX_UPCOMING_BOOKINGS_NEW: limit.default(5),
  MAX_UPCOMING_BOOKINGS: limit.default(20),
  MAX_FAILED_LOGINS: limit.default(10),
  MAX_LOGINS_PER_MINUTE: limit.default(60),
  MAX_MESSAGES_PER_HOUR: limit.default(20),
  MAX_CODES_PER_HOUR: limit.default(20),
  MAX_CODES_PER_DAY: limit.default(500),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Something the operator must put right. Its message is one sentence, and is all that gets printed. */
export class SetupError extends Error {}

/** An empty value counts as unset, as in `PORT=` left in a .env file. */
export function parseSettings<Parsed>(
  schema: z.ZodType<Parsed>,
  environment: Record<string, string | undefined>,
): Parsed {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (parsed.success) return parsed.data;
  const complaints = parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}`);
  throw new SetupError(`${complaints.join("; ")}.`);
}
