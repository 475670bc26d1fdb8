import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { isStaffRole, type StaffRole } from "@drivesaathi/shared/domain/permissions";

export interface Customer {
  role: "customer";
  account: Account;
}

export interface Staff {
  role: StaffRole;
  account: Account;
}

/** Whoever holds a booking's private link. */
export interface Guest {
  role: "guest";
  bookingId: string;
  linkVersion: number;
  /** True if the customer is blocked or erased. The link then shows the booking and takes payment, and no more. */
  locked: boolean;
}

/** Whoever holds the link to a job. */
export interface JobHolder {
  role: "driver";
  bookingId: string;
  driverId: number;
  jobVersion: number;
}

/** Whoever holds the link that a customer gave their family. */
export interface Family {
  role: "family";
  bookingId: string;
}

/** Whoever holds the link to a driver's own page. */
export interface PageHolder {
  role: "page_holder";
  driverId: number;
}

export const SYSTEM = { role: "system" } as const;

/** Who is doing something to a booking, and as what. */
export type Actor = Customer | Staff | Guest | JobHolder | typeof SYSTEM;

/** Anyone whom the service knows. */
export type Caller = Actor | Family | PageHolder;

export function isStaff(actor: Actor): actor is Staff {
  return isStaffRole(actor.role);
}

/** Logged in or through the private link, under the same rules. */
export function isCustomerOrGuest(actor: Actor): actor is Customer | Guest {
  return actor.role === "customer" || actor.role === "guest";
}

export function accountIdOf(actor: Actor): string | null {
  return actor.role === "customer" || isStaff(actor) ? actor.account.id : null;
}
