import { z } from "zod";
import { MAX_LENGTH } from "../limits.ts";
import { emailField, instant, line, newPasswordField, optionalPhoneField, REQUIRED, requiredLine } from "./fields.ts";
import { pageOf } from "./paging.ts";

export const roleSchema = z.enum(["customer", "staff"]);
export type Role = z.infer<typeof roleSchema>;

export const accountSchema = z.object({
  id: z.string(),
  fullName: z.string(),
  email: z.string(),
  role: roleSchema,
  phone: z.string().nullable(),
  emailVerified: z.boolean(),
  blocked: z.boolean(),
  noticeAcceptedAt: instant.nullable().describe("When the adults-only and privacy notice was accepted"),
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
  email: requiredLine(MAX_LENGTH.email).toLowerCase(),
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

export const passwordChangeSchema = z.object({ currentPassword: typedPassword, password: newPasswordField });
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const closureSchema = z.object({ currentPassword: typedPassword });

export const linkSchema = z.object({ token: line(100).describe("From the link in the mail") });

export const passwordFromLinkSchema = linkSchema.extend({ password: newPasswordField });
export type PasswordFromLink = z.infer<typeof passwordFromLinkSchema>;

export const invitationSchema = registrationSchema.pick({ fullName: true, email: true });
export type Invitation = z.infer<typeof invitationSchema>;

const staffMemberSchema = z.object({
  id: z.string().describe("The account's, or the invitation's"),
  fullName: z.string(),
  email: z.string(),
  invited: z.boolean().describe("True until the invitation is accepted"),
});
export type StaffMember = z.infer<typeof staffMemberSchema>;

export const staffPageSchema = pageOf(staffMemberSchema);
