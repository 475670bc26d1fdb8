import { parsePhoneNumberFromString } from "libphonenumber-js/min";
import { z } from "zod";
import { isGstin } from "../../domain/gst.ts";
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from "../../domain/limits.ts";
import { isEmail, tidyEmail } from "../../text/email-address.ts";
import { tidyNumber, tidyText } from "../../text/tidy-text.ts";

export const REQUIRED = "This field is required.";

// PostgreSQL cannot store NUL or half a surrogate pair, and other control characters corrupt mail and files.
const NO_CONTROL_CHARACTERS = /^[^\p{Cc}\p{Cs}]*$/u;

function orRequired(message: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => (input === undefined || input === "" ? REQUIRED : message) };
}

function boundedText(maxLength: number, allowedControls: RegExp): z.ZodString {
  return z
    .string(orRequired("Enter this as text."))
    .overwrite(tidyText)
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
  return z.preprocess((value) => {
    const text = typeof value === "string" ? tidyNumber(value) : "";
    return /^\d+(\.\d+)?$/.test(text) ? Number(text) : value;
  }, schema);
}

export function wholeNumber(min: number, max: number): z.ZodPreprocess<z.ZodNumber> {
  const message = `Enter a whole number from ${min} to ${max}.`;
  return numeric(z.number(orRequired(message)).int(message).min(min, message).max(max, message));
}

export const MAX_INT32 = 2 ** 31 - 1;

/** Spelt as addresses are stored, for looking one up. It need not be valid. */
export const typedEmailField = requiredLine(MAX_LENGTH.email).overwrite(tidyEmail);

export const emailField = typedEmailField.refine(isEmail, "Enter an email address such as name@example.com.");

export const newPasswordField = z
  .string(orRequired("Enter this as text."))
  .min(1, REQUIRED)
  .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(MAX_LENGTH.password, `Use at most ${MAX_LENGTH.password} characters.`);

export const dateField = z.iso.date(orRequired("Enter a date such as 2030-03-25."));

export const timeField = z.iso.time({ precision: -1, ...orRequired("Enter a time such as 14:30.") });

const typedPhone = line(MAX_LENGTH.phone).overwrite((text) => tidyNumber(text).replace(/^\((\+\d+)\)/, "$1"));

/** Any number that can be rung, spaced as it was typed, because it is only shown. It may be empty. */
export const displayPhoneField = typedPhone
  .overwrite((text) => text.replace(/^00(?=[1-9])/, "+"))
  .regex(/^$|^\+?[\d\s()-]{6,}$/, "Enter a phone number.");

/** A mobile number in E.164, or null when left empty. Indian unless it starts with another country's code. */
export const optionalPhoneField = typedPhone.nullish().transform((typed, context) => {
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
    .preprocess((value) => (typeof value === "string" ? tidyText(value) || null : value), schema.nullable())
    .default(null);
}

export const gstinField = orNull(
  line(30)
    .overwrite((text) => tidyNumber(text).replace(/[\s-]/g, "").toUpperCase())
    .refine(isGstin, "That is not a valid GSTIN. It has 15 characters; please check each."),
);

/** An array, or text with commas between the items. */
export function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  const split = (value: unknown): unknown =>
    typeof value === "string" ? [...new Set(value.split(",").map(tidyText))].filter(Boolean) : value;
  return z.preprocess(split, z.array(item).max(most, `List at most ${most}.`)).default([]);
}

export const instant = z.iso.datetime();

export type FieldErrors = Record<string, string>;

/** The first complaint about each field. */
export function fieldErrorsOf(error: z.ZodError): FieldErrors {
  return Object.fromEntries(error.issues.toReversed().map((issue) => [String(issue.path[0] ?? ""), issue.message]));
}
