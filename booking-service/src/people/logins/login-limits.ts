import { hash } from "node:crypto";
import { DAY_MS, HOUR_MS, MINUTE_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { workIn } from "../../firm/work.ts";
import { notify } from "../../messages/notify.ts";
import { countAttempt, forgetAttempts } from "../../platform/attempt-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import type { Link } from "./link-store.ts";

const FAILED_LOGIN_WINDOW_MINUTES = 15;
const MAX_LINKS_PER_HOUR = 5;
const CODES_PER_NUMBER = [
  ["hour", HOUR_MS, 5],
  ["day", DAY_MS, 10],
] as const;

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

/** Each code costs the firm money. One that an earlier limit refuses does not use up a later one. */
export async function limitCodes(deps: Deps, phone: string, address: string): Promise<void> {
  const { db, now, settings } = deps;
  const isOver = async (key: string, windowMs: number, most: number): Promise<boolean> =>
    (await countAttempt(db, key, windowMs, now())) > most;
  if (await isOver(`codes:${address}`, HOUR_MS, settings.MAX_CODES_PER_HOUR))
    throw refusal("too_many_attempts.codes_network");
  for (const [wait, windowMs, most] of CODES_PER_NUMBER)
    if (await isOver(keyOf(`codes-${wait}`, phone), windowMs, most))
      throw refusal("too_many_attempts.codes_number", { wait });
  if (!(await isOver("codes", DAY_MS, settings.MAX_CODES_PER_DAY))) return;
  await notify(await workIn(db, deps), "codesUsedUp", { onceKey: `codes ${toDateField(now())}` });
  throw refusal("too_many_attempts.codes_today");
}
