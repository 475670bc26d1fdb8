import type { Account } from "@drivesaathi/shared/schemas/account";
import { hash as bcrypt } from "bcryptjs";
import { hashPassword } from "better-auth/crypto";
import { queueCmsTask } from "../cms-tasks/cms-task-store.ts";
import type { Db } from "../database/tables.ts";
import { endSessions, updatePasswordHash } from "./account-store.ts";
import { deleteLinks } from "./link-store.ts";
import { forgetPasswordTries } from "./login-limits.ts";

export interface PasswordHashes {
  own: string;
  /** For staff, whose password opens Strapi too. Strapi uses bcrypt, and is never sent the password itself. */
  strapi: string | undefined;
}

/** Slow on purpose, so call it before the transaction. */
export async function hashesOf(password: string, forStaff: boolean): Promise<PasswordHashes> {
  return { own: await hashPassword(password), strapi: forStaff ? await bcrypt(password, 10) : undefined };
}

/** Whoever knew the old password, or holds an old reset link, is shut out. */
export async function setPassword(
  tx: Db,
  { id, email, fullName, role }: Account,
  hashes: PasswordHashes,
): Promise<void> {
  await updatePasswordHash(tx, id, hashes.own);
  await endSessions(tx, id);
  await deleteLinks(tx, email, ["reset"]);
  await forgetPasswordTries(tx, email);
  if (role === "staff" && hashes.strapi)
    await queueCmsTask(tx, { kind: "set-editor", email, fullName, bcryptHash: hashes.strapi });
}
