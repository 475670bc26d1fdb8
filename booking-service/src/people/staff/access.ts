import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Access } from "@drivesaathi/shared/api/schemas/staff";
import { can, type Permission } from "@drivesaathi/shared/domain/permissions";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { lockFirm } from "../../firm/firm-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { citiesIn, countStaff, findAccount } from "../account-store.ts";
import { deleteLinksOf, type Link } from "../logins/link-store.ts";

/** The account as a member of staff, if its role holds the permission. */
export function requireStaff(account: Account | undefined, permission: Permission): Staff {
  if (!account?.staffRole) throw refusal("staff_only");
  const staff = { role: account.staffRole, account };
  if (!can(staff, permission)) throw refusal("not_permitted");
  return staff;
}

/** Makes other changes to the staff wait. The sender is checked again, as one of those may have been to them. */
export async function lockStaff(tx: Db, sender: Staff): Promise<void> {
  await lockFirm(tx);
  requireStaff(await findAccount(tx, sender.account.id), "staff:manage");
}

export async function requireColleague(db: Db, id: string): Promise<Account & Access> {
  const account = await findAccount(db, id);
  if (!account?.staffRole) throw refusal("not_found.colleague");
  return { ...account, staffRole: account.staffRole };
}

/** For an owner who is about to stop being one. An invitation that they sent may be to another address of their own. */
export async function giveUpOwnership(tx: Db, { id }: Account): Promise<void> {
  if ((await countStaff(tx, "owner")) === 1) throw refusal("last_staff.owner");
  await deleteLinksOf(tx, id, ["invite"]);
}

export function invitedAs(link: Link): Access {
  if (!link.staffRole) throw new Error("Only an invitation has a role");
  return { staffRole: link.staffRole, cities: citiesIn(link) };
}

export function accessOf({ staffRole, cities }: Access): Access {
  return { staffRole, cities };
}

export function accessPhrase({ staffRole: role, cities }: Access): Phrase {
  return cities ? phrase("log.access_in", { role, cities }) : phrase("log.access", { role });
}
