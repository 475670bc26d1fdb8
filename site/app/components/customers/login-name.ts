import type { CustomerProfile } from "@drivesaathi/shared/api/schemas/customer";

/** A login that was made by code has a number and no email. */
export function loginName({ email, provedPhone }: NonNullable<CustomerProfile["login"]>): string {
  return email || (provedPhone ?? "");
}

/** A login can have proved one number, and have booked with another. */
export function isNumberProved({ phone, login }: Pick<CustomerProfile, "phone" | "login">): boolean {
  return login?.provedPhone === phone;
}
