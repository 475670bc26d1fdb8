import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { queueCmsTask } from "../../platform/cms/cms-task-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { endSessions, updatePasswordHash } from "../account-store.ts";
import { deleteLinks, deleteLinksOf } from "./link-store.ts";
import { forgetPasswordTries } from "./login-limits.ts";
import type { PasswordHashes } from "./passwords.ts";

/** Whoever knew the old password, or holds a link that was asked for before, is shut out. */
export async function setPassword(
  tx: Db,
  { id, email, fullName, role }: Account,
  hashes: PasswordHashes,
): Promise<void> {
  await updatePasswordHash(tx, id, hashes.own);
  await endSessions(tx, id);
  await deleteLinks(tx, email, ["reset"]);
  await deleteLinksOf(tx, id, ["change-email"]);
  await forgetPasswordTries(tx, email);
  if (role === "staff" && hashes.strapi)
    await queueCmsTask(tx, { kind: "set-editor", accountId: id, email, fullName, bcryptHash: hashes.strapi });
}
