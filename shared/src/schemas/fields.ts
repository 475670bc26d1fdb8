import { parsePhoneNumberFromString } from "libphonenumber-js/min";
import { z } from "zod";
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from "../limits.ts";

export const REQUIRED = "This field is required.";

// PostgreSQL cannot store NUL or half a surrogate pair, and other control characters corrupt mail and files.
const NO_CONTROL_CHARACTERS = /^[^\p{Cc}\p{Cs}]*$/u;

function orRequired(message: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => (input === undefined || input === "" ? REQUIRED : message) };
}

function boundedText(maxLength: number, allowedControls: RegExp): z.ZodString {
  return z
    .string(orRequired("Enter this as text."))
    .overwrite((text) => text.replace(/\r\n?/g, "\n").trim())
    .max(maxLength, `Use at most ${maxLength.toLocaleString("en-IN")} characters.`)
    .refine((text) => NO_CONTROL_CHARACTERS.test(text.replace(allowedControls, "")), "Remove the control characters.");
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
  return z.preprocess(
    (value) => (typeof value === "string" && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value),
    schema,
  );
}

export function wholeNumber(min: number, max: number): z.ZodPreprocess<z.ZodNumber> {
  const message = `Enter a whole number from ${min} to ${max}.`;
  return numeric(z.number(orRequired(message)).int(message).min(min, message).max(max, message));
}

export const MAX_INT32 = 2 ** 31 - 1;

export const emailField = requiredLine(MAX_LENGTH.email)
  .toLowerCase()
  .regex(z.regexes.email, "Enter an email address such as name@example.com.");

export const newPasswordField = z
  .string(orRequired("Enter this as text."))
  .min(1, REQUIRED)
  .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(MAX_LENGTH.password, `Use at most ${MAX_LENGTH.password} characters.`);

export const dateField = z.iso.date(orRequired("Enter a date such as 2030-03-25."));

export const timeField = z.iso.time({ precision: -1, ...orRequired("Enter a time such as 14:30.") });

/** A mobile number in E.164, or null when left empty. Indian unless it starts with another country's code. */
export const optionalPhoneField = line(MAX_LENGTH.phone)
  .nullish()
  .transform((typed, context) => {
    if (!typed) return null;
    const phone = parsePhoneNumberFromString(typed, { defaultCountry: "IN", extract: false });
    const isMobile = phone?.country === "IN" ? /^[6-9]\d{9}$/.test(phone.nationalNumber) : phone?.isValid();
    if (phone && isMobile) return String(phone.number);
    context.addIssue({ code: "custom", message: "Enter a 10-digit mobile number, or start with your country code." });
    return z.NEVER;
  });

/** A ticked box sends "on", and an unticked one nothing. */
export const flagField = z.union([z.boolean(), z.stringbool()], "Choose yes or no.").default(false);

/** A field that a form sends empty, or a program leaves out, when there is no value. */
export function orNull<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return z
    .preprocess((value) => (typeof value === "string" ? value.trim() || null : value), schema.nullable())
    .default(null);
}

/** An array, or text with commas between the items. */
export function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  const split = (value: unknown): unknown =>
    typeof value === "string" ? [...new Set(value.split(",").map((part) => part.trim()))].filter(Boolean) : value;
  return z.preprocess(split, z.array(item).max(most, `List at most ${most}.`)).default([]);
}

export const instant = z.iso.datetime();

export type FieldErrors = Record<string, string>;

/** The first complaint about each field. */
export function fieldErrorsOf(error: z.ZodError): FieldErrors {
  return Object.fromEntries(error.issues.toReversed().map((issue) => [String(issue.path[0] ?? ""), issue.message]));
}
