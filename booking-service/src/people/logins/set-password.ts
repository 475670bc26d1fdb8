import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Db } from "../../platform/database/tables.ts";
import { updatePasswordHash } from "../account-store.ts";
import { setStrapiPassword } from "../staff/strapi-login.ts";
import { deleteLinks, deleteLinksOf } from "./link-store.ts";
import { forgetPasswordTries } from "./login-limits.ts";
import type { PasswordHashes } from "./passwords.ts";
import { endSessions } from "./session-store.ts";

/** Whoever knew the old password, or holds a link that was asked for before, is shut out. */
export async function setPassword(tx: Db, account: Account, hashes: PasswordHashes): Promise<void> {
  const { id, email } = account;
  await updatePasswordHash(tx, id, hashes.own);
  await endSessions(tx, id);
  await deleteLinks(tx, email, ["reset"]);
  await deleteLinksOf(tx, id, ["change-email"]);
  await forgetPasswordTries(tx, email);
  await setStrapiPassword(tx, account, hashes.strapi);
}
