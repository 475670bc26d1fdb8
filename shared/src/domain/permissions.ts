export const STAFF_ROLES = ["owner", "dispatcher", "accountant", "editor"] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** Those who can change a booking. A guest and a driver hold its private links. The system is the site, providers and the clock. */
export const ACTOR_ROLES = [...STAFF_ROLES, "customer", "guest", "driver", "system"] as const;
/** With those whose links change none: a customer's family, and a driver on their own page. */
export type ActorRole = (typeof ACTOR_ROLES)[number] | "family" | "page_holder";

/** Who holds each permission. Staff act as customers on their own account and their own bookings. */
const HOLDERS = {
  "account:own": ["customer"],
  "trip:own": ["guest"],
  "trip:change": ["guest"],
  "trip:follow": ["family"],
  "job:own": ["driver"],
  "driver_page:own": ["page_holder"],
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
