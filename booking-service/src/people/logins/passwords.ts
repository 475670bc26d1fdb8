import type { Account, Login } from "@drivesaathi/shared/api/schemas/account";
import type { StaffRole } from "@drivesaathi/shared/domain/permissions";
import { hash as bcrypt } from "bcryptjs";
import pLimit from "p-limit";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, type Refusal, refusal } from "../../platform/refusal.ts";
import { findAccountByEmail, findPasswordHash, lockAccount } from "../account-store.ts";
import { opensStrapi } from "../staff/strapi-login.ts";
import { limitPasswordTries } from "./login-limits.ts";
import { hashPassword, isPasswordOf } from "./password-hash.ts";

// Hashing is slow on purpose, so it is done outside transactions, and all of it waits in this one queue.

/** Node has four threads for such work, and files and name look-ups need one. */
const queue = pLimit(3);
const MAX_WAITING = 100;
/** Well inside the site's 15 seconds, so that nothing is saved after it has given up. */
const MAX_WAIT_MS = 10_000;

function busy(): Refusal {
  return refusal("unavailable.busy");
}

function inPasswordQueue<Result>(work: () => Promise<Result>): Promise<Result> {
  if (queue.pendingCount >= MAX_WAITING) throw busy();
  const joinedAt = performance.now();
  return queue(() => {
    if (performance.now() - joinedAt > MAX_WAIT_MS) throw busy();
    return work();
  });
}

export interface PasswordHashes {
  own: string;
  /** For those whose role opens Strapi too. Strapi uses bcrypt, and is never sent the password itself. */
  strapi: string | undefined;
}

export function hashesOf(password: string, staffRole: StaffRole | null): Promise<PasswordHashes> {
  return inPasswordQueue(async () => ({
    own: await hashPassword(password),
    strapi: opensStrapi(staffRole) ? await bcrypt(password, 10) : undefined,
  }));
}

/** An account, and the hash that a password was checked against. */
interface Checked {
  account: Account;
  hash: string;
}

/** Throws `wrong` unless all of the login is right. A try is counted only once it has its turn. */
export function checkPassword(deps: Deps, { email, password, role }: Login, wrong: Refusal): Promise<Checked> {
  return inPasswordQueue(() =>
    limitPasswordTries(deps, email, async () => {
      const account = await findAccountByEmail(deps.db, email);
      const hash = account && (await findPasswordHash(deps.db, account.id));
      if (!account || !hash) {
        // So that an unknown address takes as long as a wrong password.
        await hashPassword(password);
        throw wrong;
      }
      if (!(await isPasswordOf(hash, password)) || (role && account.role !== role)) throw wrong;
      return { account, hash };
    }),
  );
}

export function confirmPassword(deps: Deps, { email }: Account, password: string): Promise<Checked> {
  return checkPassword(deps, { email, password }, invalidField("currentPassword", "field.current_password"));
}

/** Locks the account, and refuses if its password has been replaced since it was checked. */
export async function lockChecked(tx: Db, { account, hash }: Checked): Promise<Account> {
  const locked = await lockAccount(tx, account.id);
  if ((await findPasswordHash(tx, account.id)) !== hash) throw refusal("invalid_credentials.password_changed");
  return locked;
}
