import type { Removal } from "@drivesaathi/shared/api/schemas/account";
import { lockFirm } from "../../firm/firm-store.ts";
import { findStrapiAccess } from "../../platform/cms/call-cms.ts";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import { finishCmsTask } from "../../platform/cms/run-cms-tasks.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { countAccounts, endSessions, findAccount, updateAccount } from "../account-store.ts";
import { deleteLinks, deleteLinksOf, listInvitations } from "../logins/link-store.ts";

/** They become a customer again, so that the history keeps their name. Returns the id of Strapi's task. */
async function endAccess(tx: Db, id: string): Promise<number> {
  const account = await findAccount(tx, id);
  if (account?.role !== "staff") {
    const why = "They were removed already, or their invitation has been accepted or has ended.";
    throw new Refusal("not_found", `${why} Please look at the list again.`);
  }
  if ((await countAccounts(tx, "staff")) === 1)
    throw new Refusal("last_staff", "The last member of staff cannot be removed.");
  await updateAccount(tx, id, { role: "customer" });
  await endSessions(tx, id);
  // An invitation that they sent may be to another address of their own.
  await deleteLinksOf(tx, id, ["invite", "change-email"]);
  await deleteLinks(tx, account.email, ["invite", "reset"]);
  return queueCmsTask(tx, { kind: "remove-editor", accountId: id, email: account.email });
}

/** Removes a colleague or withdraws an invitation, and reports only what is known to have happened. */
export async function removeColleague(deps: Deps, id: string): Promise<Removal["outcome"]> {
  const taskId = await deps.db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const invitation = (await listInvitations(tx, deps.now())).find((link) => link.id === id);
    if (!invitation) return endAccess(tx, id);
    await deleteLinks(tx, invitation.email, ["invite"]);
    return undefined;
  });
  if (taskId === undefined) return "withdrawn";

  const access = (await finishCmsTask(deps, taskId)) && (await findStrapiAccess(deps));
  if (!access) return "strapi_waiting";
  return access.logins.some(({ accountId }) => accountId === id) ? "removed" : "no_strapi_login";
}
