import type { Account, Invitation, StaffMember } from "@drivesaathi/shared/api/schemas/account";
import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import { lockFirm } from "../../firm/firm-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { findAccount, findAccountByEmail, listAccounts } from "../account-store.ts";
import { deleteLinks, listInvitations } from "../logins/link-store.ts";
import { mailLink } from "../logins/mail-link.ts";

/** Open invitations lead the first page. */
export async function listColleagues({ db, now }: Deps, paging: Paging): Promise<Page<StaffMember>> {
  const staff = await listAccounts(db, "staff", paging);
  const invitations = await listInvitations(db, now());
  const member =
    (invited: boolean) =>
    ({ id, fullName, email }: Omit<StaffMember, "invited">): StaffMember => ({ id, fullName, email, invited });
  const items = [...(staff.page === 1 ? invitations.map(member(true)) : []), ...staff.items.map(member(false))];
  return { ...staff, items, total: staff.total + invitations.length };
}

/** Inviting again replaces the earlier link. */
export function inviteColleague(deps: Deps, sender: Account, invitation: Invitation): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    // Their removal withdraws their invitations, and this one must not slip in behind it.
    if ((await findAccount(tx, sender.id))?.role !== "staff")
      throw new Refusal("staff_only", "Only staff can do this.");
    if ((await findAccountByEmail(tx, invitation.email))?.role === "staff") {
      throw new Refusal("email_taken", "This person is already on the staff.", { email: "Already on the staff." });
    }
    await deleteLinks(tx, invitation.email, ["invite"]);
    await mailLink(tx, deps, "invite", { ...invitation, id: sender.id });
  });
}
