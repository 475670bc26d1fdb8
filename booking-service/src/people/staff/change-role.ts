import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { RoleChange, RoleOutcome } from "@drivesaathi/shared/api/schemas/staff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import type { Staff } from "../../platform/actor.ts";
import { finishCmsTask } from "../../platform/cms/run-cms-tasks.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refuseIfStale, versionOf } from "../../platform/version.ts";
import { awaitsStrapi, lockAccount, saveAccess } from "../account-store.ts";
import { accessOf, accessPhrase, giveUpOwnership, lockStaff, requireColleague } from "./access.ts";
import { closeStrapiLogin, opensStrapi, setStrapiPassword, updateStrapiLogin } from "./strapi-login.ts";

/** Returns the id of Strapi's task, if it has one now. */
async function changeStrapiLogin(tx: Db, before: Account, after: Account): Promise<number | undefined> {
  if (before.staffRole === after.staffRole) return undefined;
  if (opensStrapi(before.staffRole))
    return opensStrapi(after.staffRole) ? updateStrapiLogin(tx, after) : closeStrapiLogin(tx, after);
  await setStrapiPassword(tx, after, undefined);
  return undefined;
}

/** It holds from their next request, as a session does not carry a role. */
export async function changeRole(
  deps: Deps,
  sender: Staff,
  id: string,
  { openedVersion, ...wanted }: RoleChange,
): Promise<RoleOutcome> {
  const taskId = await deps.db.transaction().execute(async (tx) => {
    await lockStaff(tx, sender);
    await lockAccount(tx, id);
    const colleague = await requireColleague(tx, id);
    const before = accessOf(colleague);
    if (versionOf(before) === versionOf(wanted)) return undefined;
    refuseIfStale(openedVersion, before);

    if (before.staffRole === "owner") await giveUpOwnership(tx, colleague);
    await saveAccess(tx, id, wanted);
    const summary = phrase("log.role_changed", {
      name: colleague.fullName,
      before: accessPhrase(before),
      after: accessPhrase(wanted),
    });
    await logChanges(tx, sender, deps.now(), { topic: "roles", summary });
    return changeStrapiLogin(tx, colleague, { ...colleague, ...wanted });
  });

  if (taskId !== undefined && !(await finishCmsTask(deps, taskId))) return { strapi: "waiting" };
  if (await awaitsStrapi(deps.db, id)) return { strapi: "at_next_login" };
  return { strapi: taskId === undefined ? "unchanged" : "changed" };
}
