import { createHmac, randomBytes } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import { type Account, SESSION_DAYS, type Session } from "@drivesaathi/shared/api/schemas/account";
import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { findAccountBySession } from "../account-store.ts";
import { deleteSession, insertSession } from "./session-store.ts";

// A token is a stored value and its signature, so a copy of the database is not enough to act as someone.
// Sessions are dated by the real clock, as their cookies are.

function signatureOf({ settings }: Deps, value: string): string {
  return createHmac("sha256", settings.AUTH_SECRET).update(value).digest("base64");
}

export function refuseIfBlocked({ blocked }: Account): void {
  if (blocked) throw refusal("account_blocked");
}

/** Call it in the transaction that earns the session, so that the answer and what was saved agree. */
export async function openSession(tx: Db, deps: Deps, account: Account): Promise<Session> {
  refuseIfBlocked(account);
  const value = randomBytes(24).toString("base64url");
  await insertSession(tx, account.id, value, Date.now(), Date.now() + SESSION_DAYS * DAY_MS);
  return { token: `${value}.${signatureOf(deps, value)}`, account };
}

function storedValueOf(deps: Deps, token: string): string | undefined {
  const [value = "", signature = ""] = percentDecode(token).split(".");
  return sameSecret(signature, signatureOf(deps, value)) ? value : undefined;
}

export async function findSessionAccount(deps: Deps, token: string): Promise<Account | undefined> {
  const value = storedValueOf(deps, token);
  const account = value ? await findAccountBySession(deps.db, value, Date.now()) : undefined;
  return account?.blocked ? undefined : account;
}

export async function closeSession(deps: Deps, token: string): Promise<void> {
  const value = storedValueOf(deps, token);
  if (value) await deleteSession(deps.db, value);
}
