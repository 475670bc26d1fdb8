export const STAFF_ROLES = ["owner", "dispatcher", "accountant", "editor"] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** A guest and a driver hold a private link. The system is the site, Razorpay and the clock. */
export const ACTOR_ROLES = [...STAFF_ROLES, "customer", "guest", "driver", "system"] as const;
export type ActorRole = (typeof ACTOR_ROLES)[number];

/** Who holds each permission. Staff act as customers on their own account and their own bookings. */
const HOLDERS = {
  "account:own": ["customer"],
  "trip:own": ["guest"],
  "trip:change": ["guest"],
  "job:own": ["driver"],
  "site:relay": ["system", "owner"],
  "admin:enter": STAFF_ROLES,
  "bookings:read": ["owner", "dispatcher", "accountant"],
  "bookings:write": ["owner", "dispatcher"],
  "bills:close": ["owner", "dispatcher", "accountant"],
  "drivers:manage": ["owner", "dispatcher"],
  "customers:manage": ["owner", "dispatcher"],
  "finance:manage": ["owner", "accountant"],
  "content:manage": ["owner", "editor"],
  "mail:manage": ["owner"],
  "settings:manage": ["owner"],
  "staff:manage": ["owner"],
  "log:read": ["owner"],
} as const satisfies Record<string, readonly ActorRole[]>;

export type Permission = keyof typeof HOLDERS;
export type HolderOf<Needed extends Permission> = (typeof HOLDERS)[Needed][number];

/** A null role, such as the staff role of a customer, holds nothing. */
export function can(actor: { role: ActorRole | null }, permission: Permission): boolean {
  return HOLDERS[permission].some((role) => role === actor.role);
}

export function isStaffRole(role: ActorRole | null): role is StaffRole {
  return STAFF_ROLES.some((each) => each === role);
}
