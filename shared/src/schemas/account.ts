import { z } from "zod";
import { MAX_LENGTH } from "../limits.ts";
import { emailField, instant, newPasswordField, REQUIRED, requiredLine } from "./fields.ts";

export const roleSchema = z.enum(["customer", "staff"]);
export type Role = z.infer<typeof roleSchema>;

export const accountSchema = z.object({
  id: z.string(),
  fullName: z.string(),
  email: z.string(),
  role: roleSchema,
  noticeAcceptedAt: instant.nullable().describe("When the adults-only and privacy notice was accepted"),
});
export type Account = z.infer<typeof accountSchema>;

export const registrationSchema = z.object({
  fullName: requiredLine(MAX_LENGTH.name),
  email: emailField,
  password: newPasswordField,
});
export type Registration = z.infer<typeof registrationSchema>;

export const loginSchema = z.object({
  email: requiredLine(MAX_LENGTH.email).toLowerCase(),
  password: z.string(REQUIRED).min(1, REQUIRED),
  role: roleSchema.optional().describe("Refuse the login unless the account has this role"),
});
export type Login = z.infer<typeof loginSchema>;

export const SESSION_DAYS = 30;

export const sessionSchema = z.object({
  token: z.string().describe(`Send as \`Authorization: Bearer <token>\`; lasts ${SESSION_DAYS} days`),
  account: accountSchema,
});
export type Session = z.infer<typeof sessionSchema>;
