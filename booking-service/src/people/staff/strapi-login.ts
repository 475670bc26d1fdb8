import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { can, type HolderOf, type StaffRole } from "@drivesaathi/shared/domain/permissions";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { updateAccount } from "../account-store.ts";

export function opensStrapi(role: StaffRole | null): role is HolderOf<"content:manage"> {
  return can({ role }, "content:manage");
}

/** Has Strapi follow a colleague's address and role. Returns the id of the task, if their role opens it. */
export async function updateStrapiLogin(
  tx: Db,
  { id, email, fullName, staffRole }: Account,
  bcryptHash?: string,
): Promise<number | undefined> {
  if (!opensStrapi(staffRole)) return undefined;
  return queueCmsTask(tx, { kind: "set-editor", accountId: id, email, fullName, role: staffRole, bcryptHash });
}

/** Without a hash, as when their role changed while it was being made, Strapi waits for their next login. */
export async function setStrapiPassword(tx: Db, account: Account, bcryptHash: string | undefined): Promise<void> {
  if (!opensStrapi(account.staffRole)) return;
  await updateAccount(tx, account.id, { awaitsStrapi: bcryptHash ? 0 : 1 });
  if (bcryptHash) await updateStrapiLogin(tx, account, bcryptHash);
}

/** Returns the id of the task. */
export async function closeStrapiLogin(tx: Db, { id, email }: Account): Promise<number> {
  await updateAccount(tx, id, { awaitsStrapi: 0 });
  return queueCmsTask(tx, { kind: "remove-editor", accountId: id, email });
}
