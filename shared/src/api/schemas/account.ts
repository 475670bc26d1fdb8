import { z } from "zod";
import { LOGIN_CODE, MAX_LENGTH } from "../../domain/limits.ts";
import { STAFF_ROLES } from "../../domain/permissions.ts";
import { tidyNumber } from "../../text/tidy-text.ts";
import {
  complaint,
  emailField,
  flagField,
  instant,
  line,
  newPasswordField,
  optionalPhoneField,
  phoneField,
  REQUIRED,
  requiredLine,
  typedEmailField,
} from "./fields.ts";
import { chosenLanguageField } from "./language.ts";
import { pageOf } from "./paging.ts";
import { openedVersionShape, versionField } from "./version.ts";

export const roleSchema = z.enum(["customer", "staff"]);
export type Role = z.infer<typeof roleSchema>;

export const citiesField = z.array(z.string()).nullable().describe("Those that a dispatcher is kept to. Null is all");

export const accountSchema = z.object({
  id: z.string(),
  fullName: z.string(),
  email: z.string().describe("Empty for an account that has only a number"),
  role: roleSchema,
  staffRole: z.enum(STAFF_ROLES).nullable().describe("Null for a customer"),
  cities: citiesField,
  phone: z.string().nullable(),
  provedPhone: z.string().nullable().describe("The number that opens it by code"),
  emailVerified: z.boolean(),
  blocked: z.boolean(),
  language: chosenLanguageField,
  noticeAcceptedAt: instant.nullable().describe("When the adults-only and privacy notice was accepted"),
  version: versionField,
});
export type Account = z.infer<typeof accountSchema>;

export const registrationSchema = z.object({
  fullName: requiredLine(MAX_LENGTH.name),
  email: emailField,
  password: newPasswordField,
});
export type Registration = z.infer<typeof registrationSchema>;

const typedPassword = z.string(REQUIRED).min(1, REQUIRED);

export const loginSchema = z.object({
  email: typedEmailField,
  password: typedPassword,
  role: roleSchema.optional().describe("Refuse the login unless the account has this role"),
});
export type Login = z.infer<typeof loginSchema>;

export const SESSION_DAYS = 30;

export const sessionSchema = z.object({
  token: z.string().describe(`Send as \`Authorization: Bearer <token>\`; lasts ${SESSION_DAYS} days`),
  account: accountSchema,
});
export type Session = z.infer<typeof sessionSchema>;

export const accountPageSchema = pageOf(accountSchema);

export const profileSchema = z.object({ fullName: requiredLine(MAX_LENGTH.name), phone: optionalPhoneField });
export type Profile = z.infer<typeof profileSchema>;

export const profileEditSchema = profileSchema.extend(openedVersionShape);
export type ProfileEdit = z.infer<typeof profileEditSchema>;

export const emailChangeSchema = z.object({ email: emailField, currentPassword: typedPassword });
export type EmailChange = z.infer<typeof emailChangeSchema>;

export const resetRequestSchema = z.object({
  email: emailField,
  returnTo: line(2000).optional().describe("A path on the site, to go on to once the password is saved"),
});
export type ResetRequest = z.infer<typeof resetRequestSchema>;

export const passwordChangeSchema = z.object({ currentPassword: typedPassword, password: newPasswordField });
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const codeRequestSchema = z.object({ phone: phoneField });

const codeField = requiredLine(30)
  .overwrite((text) => tidyNumber(text).replace(/[\s-]/g, ""))
  .refine((code) => /^\d+$/.test(code) && code.length === LOGIN_CODE.digits, complaint("field.code"));

const provingSchema = codeRequestSchema.extend({
  code: codeField,
  wantsTexts: flagField.describe("Agrees to texts about bookings, when the number is new to the account"),
});

export const codeLoginSchema = provingSchema.extend({
  fullName: line(MAX_LENGTH.name).optional().describe("Needed the first time, as the refusal `name_needed` says"),
});
export type CodeLogin = z.infer<typeof codeLoginSchema>;

export const phoneProofSchema = provingSchema.extend({
  currentPassword: typedPassword.optional().describe("Needed if the account has one"),
});
export type PhoneProof = z.infer<typeof phoneProofSchema>;

export const closureSchema = z.object({
  currentPassword: typedPassword.optional(),
  code: codeField.optional().describe("For an account with no password: a code sent to its number"),
});
export type Closure = z.infer<typeof closureSchema>;

export const linkSchema = z.object({ token: line(100).describe("From the link in the mail") });

export const verifiedSchema = z.object({ done: z.literal(true), email: z.string().describe("The account's, now") });
export type Verified = z.infer<typeof verifiedSchema>;

export const passwordFromLinkSchema = linkSchema.extend({ password: newPasswordField });
export type PasswordFromLink = z.infer<typeof passwordFromLinkSchema>;
