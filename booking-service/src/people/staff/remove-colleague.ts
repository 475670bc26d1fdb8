import type { Removal } from "@drivesaathi/shared/api/schemas/staff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import type { Staff } from "../../platform/actor.ts";
import { findStrapiAccess } from "../../platform/cms/call-cms.ts";
import { finishCmsTask } from "../../platform/cms/run-cms-tasks.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { countStaff, saveAccess } from "../account-store.ts";
import { deleteLinks, deleteLinksOf, listInvitations } from "../logins/link-store.ts";
import { endSessions } from "../logins/session-store.ts";
import { accessPhrase, giveUpOwnership, lockStaff, requireColleague } from "./access.ts";
import { closeStrapiLogin, opensStrapi } from "./strapi-login.ts";

/** They become a customer again, so that the history keeps their name. Returns the id of Strapi's task, if they had a login there. */
async function endAccess(tx: Db, sender: Staff, id: string, at: number): Promise<number | undefined> {
  const colleague = await requireColleague(tx, id);
  if ((await countStaff(tx)) === 1) throw refusal("last_staff");
  if (colleague.staffRole === "owner") await giveUpOwnership(tx, colleague);
  await saveAccess(tx, id, null);
  await endSessions(tx, id);
  await deleteLinksOf(tx, id, ["change-email"]);
  await deleteLinks(tx, colleague.email, ["invite", "reset"]);
  const summary = phrase("log.removed", { name: colleague.fullName, access: accessPhrase(colleague) });
  await logChanges(tx, sender, at, { topic: "roles", summary });
  return opensStrapi(colleague.staffRole) ? closeStrapiLogin(tx, colleague) : undefined;
}

/** Removes a colleague or withdraws an invitation, and reports only what is known to have happened. */
export async function removeColleague(deps: Deps, sender: Staff, id: string): Promise<Removal["outcome"]> {
  const at = deps.now();
  const taskId = await deps.db.transaction().execute(async (tx) => {
    await lockStaff(tx, sender);
    const invitation = (await listInvitations(tx, at)).find((link) => link.id === id);
    if (!invitation) return endAccess(tx, sender, id, at);
    const { fullName: name, email } = invitation;
    await deleteLinks(tx, email, ["invite"]);
    await logChanges(tx, sender, at, { topic: "roles", summary: phrase("log.invitation_withdrawn", { name, email }) });
    return "withdrawn";
  });
  if (taskId === "withdrawn") return taskId;
  if (taskId === undefined) return "removed";

  const access = (await finishCmsTask(deps, taskId)) && (await findStrapiAccess(deps));
  if (!access) return "strapi_waiting";
  return access.logins.some(({ accountId }) => accountId === id) ? "removed" : "no_strapi_login";
}
