import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import type { Access, Invitation, StaffMember } from "@drivesaathi/shared/api/schemas/staff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import { findAccountByEmail, listStaffAccounts } from "../account-store.ts";
import { deleteLinks, listInvitations } from "../logins/link-store.ts";
import { mailLink } from "../logins/mail-link.ts";
import { accessOf, accessPhrase, invitedAs, lockStaff, requireColleague } from "./access.ts";

function toMember(
  { id, fullName, email }: Pick<Account, "id" | "fullName" | "email">,
  access: Access,
  invited: boolean,
): StaffMember {
  return { id, fullName, email, invited, ...access, version: versionOf(access) };
}

/** Open invitations lead the first page. */
export async function listColleagues({ db, now }: Deps, paging: Paging): Promise<Page<StaffMember>> {
  const staff = await listStaffAccounts(db, paging);
  const invitations = (await listInvitations(db, now())).map((link) => toMember(link, invitedAs(link), true));
  const members = staff.items.flatMap(({ staffRole, cities, ...account }) =>
    staffRole ? toMember(account, { staffRole, cities }, false) : [],
  );
  return {
    ...staff,
    items: [...(staff.page === 1 ? invitations : []), ...members],
    total: staff.total + invitations.length,
  };
}

export async function showColleague({ db }: Deps, id: string): Promise<StaffMember> {
  const colleague = await requireColleague(db, id);
  return toMember(colleague, accessOf(colleague), false);
}

/** Inviting again replaces the earlier link. */
export function inviteColleague(deps: Deps, sender: Staff, { fullName, email, ...access }: Invitation): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    await lockStaff(tx, sender);
    if ((await findAccountByEmail(tx, email))?.staffRole)
      throw refusal("email_taken.colleague").marking("email", phrase("field.on_staff"));
    await deleteLinks(tx, email, ["invite"]);
    await mailLink(tx, deps, "invite", { ...sender.account, fullName, email }, { invitedAs: access });
    const summary = phrase("log.invited", { name: fullName, email, access: accessPhrase(access) });
    await logChanges(tx, sender, deps.now(), { topic: "roles", summary });
  });
}
