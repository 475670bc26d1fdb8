import { parsePhoneNumberFromString } from "libphonenumber-js/min";
import { z } from "zod";
import { isGstin } from "../../domain/gst.ts";
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from "../../domain/limits.ts";
import { type Code, type Phrase, phrase, type ValuesOf } from "../../i18n/phrase.ts";
import type { Say } from "../../i18n/words.ts";
import { isEmail, tidyEmail } from "../../text/email-address.ts";
import { tidyNumber, tidyText } from "../../text/tidy-text.ts";

/** A schema's message has to be text, so a phrase travels through zod as JSON. */
export function complaint<Of extends Code>(code: Of, ...values: ValuesOf<Of>): string {
  return JSON.stringify(phrase(code, ...values));
}

export const REQUIRED = complaint("field.required");

// PostgreSQL cannot store NUL or half a surrogate pair, and other control characters corrupt mail and files.
const NO_CONTROL_CHARACTERS = /^[^\p{Cc}\p{Cs}]*$/u;

function orRequired(message: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => (input === undefined || input === "" ? REQUIRED : message) };
}

function boundedText(maxLength: number, allowedControls: RegExp): z.ZodString {
  return z
    .string(orRequired(complaint("field.text")))
    .overwrite(tidyText)
    .max(maxLength, complaint("field.too_long", { most: maxLength }))
    .refine(
      (text) => NO_CONTROL_CHARACTERS.test(text.replace(allowedControls, "")),
      complaint("field.control_characters"),
    );
}

/** One trimmed line, which may be empty. */
export function line(maxLength: number): z.ZodString {
  return boundedText(maxLength, /\t/g);
}

export function requiredLine(maxLength: number): z.ZodString {
  return line(maxLength).min(1, REQUIRED);
}

/** Trimmed text that may span lines, and may be empty. */
export function paragraphs(maxLength: number): z.ZodString {
  return boundedText(maxLength, /[\t\n]/g);
}

/** Forms and query strings send numbers as text. Unlike `z.coerce`, this does not take `true` or `[1]` for 1. */
export function numeric<Schema extends z.ZodNumber>(schema: Schema): z.ZodPreprocess<Schema> {
  return z.preprocess((value) => {
    const text = typeof value === "string" ? tidyNumber(value) : "";
    return /^\d+(\.\d+)?$/.test(text) ? Number(text) : value;
  }, schema);
}

export function wholeNumber(min: number, max: number): z.ZodPreprocess<z.ZodNumber> {
  const message = complaint("field.whole_number", { min, max });
  return numeric(z.number(orRequired(message)).int(message).min(min, message).max(max, message));
}

export const MAX_INT32 = 2 ** 31 - 1;

/** Spelt as addresses are stored, for looking one up. It need not be valid. */
export const typedEmailField = requiredLine(MAX_LENGTH.email).overwrite(tidyEmail);

export const emailField = typedEmailField.refine(isEmail, complaint("field.email"));

export const newPasswordField = z
  .string(orRequired(complaint("field.text")))
  .min(1, REQUIRED)
  .min(MIN_PASSWORD_LENGTH, complaint("field.too_short", { least: MIN_PASSWORD_LENGTH }))
  .max(MAX_LENGTH.password, complaint("field.too_long", { most: MAX_LENGTH.password }));

export const dateField = z.iso.date(orRequired(complaint("field.date")));

export const timeField = z.iso.time({ precision: -1, ...orRequired(complaint("field.time")) });

const typedPhone = line(MAX_LENGTH.phone).overwrite((text) => tidyNumber(text).replace(/^\((\+\d+)\)/, "$1"));

/** Any number that can be rung, spaced as it was typed, because it is only shown. It may be empty. */
export const displayPhoneField = typedPhone
  .overwrite((text) => text.replace(/^00(?=[1-9])/, "+"))
  .regex(/^$|^\+?[\d\s()-]{6,}$/, complaint("field.phone"));

/** A mobile number in E.164, or null when left empty. Indian unless it starts with another country's code. */
export const optionalPhoneField = typedPhone.nullish().transform((typed, context) => {
  if (!typed) return null;
  const phone = parsePhoneNumberFromString(typed, { defaultCountry: "IN", extract: false });
  const isMobile = phone?.country === "IN" ? /^[6-9]\d{9}$/.test(phone.nationalNumber) : phone?.isValid();
  if (phone && isMobile) return String(phone.number);
  context.addIssue({ code: "custom", message: complaint("field.mobile") });
  return z.NEVER;
});

export const phoneField = optionalPhoneField.pipe(z.string(REQUIRED));

export const yesOrNoField = z.union([z.boolean(), z.stringbool()], complaint("field.yes_or_no"));

/** A ticked box sends "on", and an unticked one nothing. */
export const flagField = yesOrNoField.default(false);

/** A field that a form sends empty, or a program leaves out, when there is no value. */
export function orNull<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return z
    .preprocess((value) => (typeof value === "string" ? tidyText(value) || null : value), schema.nullable())
    .default(null);
}

export const gstinField = orNull(
  line(30)
    .overwrite((text) => tidyNumber(text).replace(/[\s-]/g, "").toUpperCase())
    .refine(isGstin, complaint("field.gstin")),
);

/** An array, or text with commas between the items. */
export function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  const split = (value: unknown): unknown =>
    typeof value === "string" ? [...new Set(value.split(",").map(tidyText))].filter(Boolean) : value;
  return z.preprocess(split, z.array(item).max(most, complaint("field.too_many", { most }))).default([]);
}

export const instant = z.iso.datetime();

export type FieldErrors = Record<string, string>;

export type FieldReasons = Record<string, Phrase>;

/** The first complaint about each field. One that zod has worded itself is passed on as it is. */
export function fieldReasonsOf({ issues }: z.ZodError): FieldReasons {
  const reasonIn = (cause: string): Phrase =>
    cause.startsWith('{"code":') ? JSON.parse(cause) : phrase("field.other", { cause });
  return Object.fromEntries(issues.toReversed().map(({ path, message }) => [String(path[0] ?? ""), reasonIn(message)]));
}

export function wordFieldErrors(reasons: FieldReasons, say: Say): FieldErrors {
  return Object.fromEntries(Object.entries(reasons).map(([field, reason]) => [field, say(reason)]));
}

export function lacksRequired(reasons: FieldReasons = {}): boolean {
  return Object.values(reasons).some(({ code }) => code === "field.required");
}
