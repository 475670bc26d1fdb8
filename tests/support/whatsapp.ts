import { createHmac, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseOrNull, printedTemplates, startTextProvider } from "./text-provider.ts";

const KEYS = {
  WHATSAPP_TOKEN: "test_whatsapp_token",
  WHATSAPP_PHONE_ID: "100000000000001",
  WHATSAPP_APP_SECRET: "test_app_secret",
  WHATSAPP_VERIFY_TOKEN: "test_verify_token",
};

const VARIABLE = /\{\{(\d+)\}\}/g;
const LIFETIME_SECONDS = { AUTHENTICATION: [30, 900], UTILITY: [30, 43_200] };
const newId = () => `wamid.${randomBytes(24).toString("base64")}`;
/** Each language of a template is approved by itself. */
const keyOf = (name, language) => (language === "en" ? name : `${name}.${language}`);
const isPlain = (text) => !/[\n\t]| {5}/.test(text);

function insist(condition, code, message, status = 400) {
  if (!condition) throw Object.assign(new Error(`(#${code}) ${message}`), { code, status });
}

/** Meta's rules for creating a template. Returns its wording. */
function approve({ name, category, components, message_send_ttl_seconds: lifetime = 600 }) {
  const part = (type) => components.find((component) => component.type === type);
  const [shortest, longest] = LIFETIME_SECONDS[category];
  insist(/^[a-z\d_]{1,512}$/.test(name), 100, `${name} is no name for a template`);
  insist(lifetime >= shortest && lifetime <= longest, 100, `${name}: the time to live is out of range`);
  const { text, example } = part("BODY");
  if (category === "AUTHENTICATION") {
    const minutes = part("FOOTER")?.code_expiration_minutes ?? 1;
    insist(text === undefined && minutes >= 1 && minutes <= 90, 100, `${name}: the wording is fixed`);
    insist(part("BUTTONS")?.buttons[0].type === "OTP", 100, `${name} needs an OTP button`);
    return "{{1}} is your verification code. For your security, do not share this code.";
  }
  const numbers = [...text.matchAll(VARIABLE)].map((match) => Number(match[1]));
  const samples = example?.body_text[0] ?? [];
  const footer = part("FOOTER")?.text ?? "";
  insist(text.length <= 1024 && footer.length <= 60 && !footer.includes("{{"), 2388040, `${name} is too long`);
  insist(numbers.join() === numbers.map((_, index) => index + 1).join(), 100, `${name}: variables out of order`);
  insist(
    !/^[^\p{L}\p{N}]*\{\{|\}\}[^\p{L}\p{N}]*$/u.test(text),
    2388299,
    `${name}: variables can't be at the start or end`,
  );
  insist(text.split(/\s+/).length > 3 * numbers.length, 2388293, `${name}: too many variables for its length`);
  insist(samples.length === numbers.length, 2388043, `${name} needs an example for each variable`);
  for (const sample of samples) insist(sample && isPlain(sample), 2388043, `${name} has a bad example`);
  return text;
}

/** A stand-in for Meta's Cloud API on loopback, which enforces the rules in its documentation. */
export async function startWhatsApp() {
  const templates = new Map();
  const strangers = new Set();
  let webhookUrl = "";

  function register(printed) {
    for (const template of printed.match(/^\{.*\}$/gm).map((line) => JSON.parse(line)))
      templates.set(keyOf(template.name, template.language), { ...template, wording: approve(template) });
  }

  function accept({ messaging_product, to, type, template, biz_opaque_callback_data: callbackData }) {
    insist(whatsApp.state !== "limited", 130429, "Rate limit hit", 429);
    insist(messaging_product === "whatsapp" && /^\+?\d{8,15}$/.test(to), 100, "Invalid parameter");
    insist((callbackData ?? "").length <= 512, 100, "Invalid parameter");
    insist(type === "template", 131047, "Re-engagement message");
    const known = templates.get(keyOf(template.name, template.language?.code));
    insist(known, 132001, "Template name does not exist in the translation", 404);
    const part = (kind) => template.components?.find((component) => component.type === kind);
    const values = (part("body")?.parameters ?? []).map(({ text }) => text);
    const count = known.wording.match(VARIABLE)?.length ?? 0;
    insist(values.length === count, 132000, "Number of parameters does not match the expected number of params");
    for (const value of values) {
      insist(typeof value === "string" && value.trim(), 131008, "Required parameter is missing");
      insist(isPlain(value), 132018, "There's an issue with the parameters in your template");
    }
    const button = part("button");
    if (known.category === "AUTHENTICATION") {
      const hasButton = button?.sub_type === "url" && String(button.index) === "0";
      insist(hasButton && button.parameters?.[0]?.text === values[0], 131008, "Required parameter is missing");
      insist(values[0].length <= 15, 132018, "There's an issue with the parameters in your template");
    } else insist(!button, 132018, "Template does not contain button components");
    const text = known.wording.replace(VARIABLE, (_, number) => values[number - 1]);
    insist(text.length <= 1024, 132005, "Translated text too long");

    const message = {
      id: newId(),
      phone: `+${to.replace("+", "")}`,
      template: known.name,
      language: known.language,
      text,
      values,
      callbackData,
    };
    const isStranger = strangers.has(message.phone);
    if (!isStranger) whatsApp.sent.push(message);
    else whatsApp.undeliverable.push(message);
    if (webhookUrl) void deliver(status(message, isStranger ? "failed" : "delivered"));
    return { messaging_product, contacts: [{ input: to, wa_id: to }], messages: [{ id: message.id }] };
  }

  function answer({ method, headers }, { pathname }, body) {
    try {
      insist(headers.authorization === `Bearer ${KEYS.WHATSAPP_TOKEN}`, 190, "Invalid OAuth access token", 401);
      const route = `${method} ${pathname.replace(`/v25.0/${KEYS.WHATSAPP_PHONE_ID}`, "phone")}`;
      if (route === "GET phone") return [200, { id: KEYS.WHATSAPP_PHONE_ID, verified_name: "DriveSaathi" }];
      insist(route === "POST phone/messages", 100, "Unsupported request. The object does not exist");
      insist(headers["content-type"] === "application/json", 100, "Invalid parameter");
      return [200, accept(parseOrNull(body) ?? {})];
    } catch ({ status = 400, code = 100, message }) {
      return [status, { error: { message, type: "OAuthException", code, fbtrace_id: "sample" } }];
    }
  }

  function event(value, phoneId = KEYS.WHATSAPP_PHONE_ID) {
    const metadata = { display_phone_number: "916000000000", phone_number_id: phoneId };
    const changes = [{ field: "messages", value: { messaging_product: "whatsapp", metadata, ...value } }];
    const body = JSON.stringify({ object: "whatsapp_business_account", entry: [{ id: "1", changes }] });
    return { body, signature: `sha256=${createHmac("sha256", KEYS.WHATSAPP_APP_SECRET).update(body).digest("hex")}` };
  }

  const seconds = (at) => String(Math.floor(at / 1000));

  function status({ id, phone, callbackData }, status) {
    const errors = status === "failed" ? [{ code: 131026, title: "Message undeliverable" }] : undefined;
    const about = { id, recipient_id: phone.slice(1), biz_opaque_callback_data: callbackData };
    return event({ statuses: [{ ...about, status, errors, timestamp: seconds(Date.now()) }] });
  }

  function reply(phone, body, { at = Date.now(), phoneId } = {}) {
    const message = { id: newId(), from: phone.slice(1), timestamp: seconds(at), type: "text", text: { body } };
    return event({ messages: [message] }, phoneId);
  }

  /** Meta tries again until it gets a 200. */
  async function deliver({ body, signature }) {
    const headers = { "content-type": "application/json", "x-hub-signature-256": signature };
    for (let tries = 0; tries < 20 && webhookUrl; tries++) {
      const response = await fetch(webhookUrl, { method: "POST", headers, body }).catch(() => undefined);
      await response?.body?.cancel();
      if (response?.status === 200) return;
      await sleep(500, undefined, { ref: false });
    }
  }

  register(printedTemplates());
  const whatsApp = await startTextProvider(answer);
  const { close } = whatsApp;
  return Object.assign(whatsApp, {
    settings: { ...KEYS, WHATSAPP_BASE_URL: `${whatsApp.url}/v25.0` },
    templates,
    /** Accepted, but for a number that is not on WhatsApp. They are not in `sent`. */
    undeliverable: [],
    register,
    /** These two make a signed `{ body, signature }`, for `deliver` or for a test to repeat, reorder or lose. */
    status,
    reply,
    deliver,
    notOnWhatsApp: (phone) => strangers.add(phone),
    /** From now on it posts each message's status by itself. */
    reportTo(siteUrl) {
      webhookUrl = `${siteUrl}/webhooks/whatsapp`;
    },
    close() {
      webhookUrl = "";
      return close();
    },
  });
}
