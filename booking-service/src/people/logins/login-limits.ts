import { hash } from "node:crypto";
import { HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { countAttempt, forgetAttempts } from "../../platform/attempt-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import type { Link } from "./link-store.ts";

const FAILED_LOGIN_WINDOW_MINUTES = 15;
const MAX_LINKS_PER_HOUR = 5;

/** A count can outlive an account, or be for an address that has none, so it does not hold the address. */
function keyOf(kind: string, email: string): string {
  return `${kind}:${hash("sha256", email, "base64url")}`;
}

export async function limitAddress({ db, now, settings }: Deps, address: string): Promise<void> {
  if ((await countAttempt(db, `address:${address}`, MINUTE_MS, now())) <= settings.MAX_LOGINS_PER_MINUTE) return;
  throw refusal("too_many_attempts.network");
}

/** A try counts as failed until it succeeds, so that guesses sent together cannot outrun the limit. */
export async function limitPasswordTries<Result>(
  { db, now, settings }: Deps,
  email: string,
  tryPassword: () => Promise<Result>,
): Promise<Result> {
  if (
    (await countAttempt(db, keyOf("password", email), FAILED_LOGIN_WINDOW_MINUTES * MINUTE_MS, now())) >
    settings.MAX_FAILED_LOGINS
  ) {
    throw refusal("too_many_attempts.logins", { minutes: FAILED_LOGIN_WINDOW_MINUTES });
  }
  const result = await tryPassword();
  await forgetPasswordTries(db, email);
  return result;
}

export function forgetPasswordTries(db: Db, email: string): Promise<void> {
  return forgetAttempts(db, keyOf("password", email));
}

/** So that nobody can use us to flood a mailbox. */
export async function limitLinks({ db, now }: Deps, purpose: Link["purpose"], email: string): Promise<void> {
  if ((await countAttempt(db, keyOf(purpose, email), HOUR_MS, now())) <= MAX_LINKS_PER_HOUR) return;
  throw refusal("too_many_attempts.links");
}
