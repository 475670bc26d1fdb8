import type { Invitation, StaffMember } from "@drivesaathi/shared/schemas/account";
import type { Page, Paging } from "@drivesaathi/shared/schemas/paging";
import {
  countAccounts,
  endSessions,
  findAccount,
  findAccountByEmail,
  listAccounts,
  updateAccount,
} from "../accounts/account-store.ts";
import { deleteLinks, listInvitations } from "../accounts/link-store.ts";
import { mailLink } from "../accounts/mail-link.ts";
import { queueCmsTask } from "../cms-tasks/cms-task-store.ts";
import { runCmsTasks } from "../cms-tasks/run-cms-tasks.ts";
import type { Deps } from "../deps.ts";
import { lockFirm } from "../firm/firm-store.ts";
import { Refusal } from "../refusal.ts";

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
export function inviteColleague(deps: Deps, invitation: Invitation): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    if ((await findAccountByEmail(tx, invitation.email))?.role === "staff") {
      throw new Refusal("email_taken", "This person is already on the staff.", { email: "Already on the staff." });
    }
    await deleteLinks(tx, invitation.email, ["invite"]);
    await mailLink(tx, deps, "invite", invitation);
  });
}

/** Withdraws an invitation, or makes a colleague a customer again, so that the history keeps their name. */
export async function removeColleague(deps: Deps, id: string): Promise<void> {
  await deps.db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const invitation = (await listInvitations(tx, deps.now())).find((link) => link.id === id);
    if (invitation) return deleteLinks(tx, invitation.email, ["invite"]);

    const account = await findAccount(tx, id);
    if (account?.role !== "staff") return;
    if ((await countAccounts(tx, "staff")) === 1)
      throw new Refusal("last_staff", "The last member of staff cannot be removed.");
    await updateAccount(tx, id, { role: "customer" });
    await endSessions(tx, id);
    await queueCmsTask(tx, { kind: "remove-editor", email: account.email });
  });
  await runCmsTasks(deps);
}
