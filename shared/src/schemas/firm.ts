import { z } from "zod";
import { MAX_LENGTH } from "../limits.ts";
import { emailField, flagField, line, orNull, requiredLine, wholeNumber } from "./fields.ts";

const socialUrl = orNull(
  line(MAX_LENGTH.place).refine(
    (url) => url.startsWith("https://") && URL.canParse(url),
    "Enter an address that starts with https://.",
  ),
);

/** The firm's details and booking rules. None of it is secret. */
export const firmSchema = z.object({
  brand: requiredLine(40),
  address: line(MAX_LENGTH.place).default(""),
  phone: line(MAX_LENGTH.phone)
    .regex(/^$|^\+?[\d\s()-]{6,}$/, "Enter a phone number.")
    .default(""),
  email: orNull(emailField),
  facebookUrl: socialUrl,
  twitterUrl: socialUrl,
  instagramUrl: socialUrl,
  linkedinUrl: socialUrl,
  grievanceOfficer: line(MAX_LENGTH.place).default("").describe("Name and how to reach them"),
  phoneRequired: flagField,
  minNoticeMinutes: wholeNumber(0, 7 * 24 * 60).describe(
    "How far ahead customers must book. Staff are not bound by it",
  ),
  travelGapMinutes: wholeNumber(0, 12 * 60).describe("Held after each booking made or changed from now on"),
});
export type Firm = z.infer<typeof firmSchema>;
