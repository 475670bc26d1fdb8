import { parsePhoneNumberFromString } from "libphonenumber-js/mobile";

/** In E.164, or null for a landline or a toll-free number. Indian unless it starts with another country's code. */
export function mobileNumberOf(phone: string): string | null {
  const parsed = parsePhoneNumberFromString(phone, "IN");
  return parsed?.isValid() ? parsed.number : null;
}
