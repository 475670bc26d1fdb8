import { randomInt } from "node:crypto";
import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { LOGIN_CODE } from "@drivesaathi/shared/domain/limits";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import { workIn } from "../../firm/work.ts";
import { notify } from "../../messages/notify.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { loginCodeHash } from "../../platform/private-links.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { canText } from "../../platform/settings.ts";
import { addTries, deleteCode, findCode, replaceCode } from "./code-store.ts";
import { limitCodes } from "./login-limits.ts";

const LIFETIME_MS = LOGIN_CODE.minutes * MINUTE_MS;

/** It never looks at the accounts, so its answer cannot tell who has one. */
export async function sendLoginCode(
  deps: Deps,
  phone: string,
  address: string,
  language: Language | null,
): Promise<void> {
  const { db, now, settings } = deps;
  if (!canText(settings)) throw refusal("not_allowed_now.no_codes");
  // Texts abroad cost many times as much, which is how such a form gets milked.
  if (!phone.startsWith("+91")) throw invalidField("phone", "field.indian_mobile");
  const earlier = await findCode(db, phone);
  const ageMs = earlier && earlier.tries < LOGIN_CODE.tries ? now() - earlier.sentAt : Infinity;
  // A second tap must not end the code that is on its way.
  if (ageMs < LOGIN_CODE.againAfterSeconds * 1000) return;
  await limitCodes(deps, phone, address);

  const code = String(randomInt(10 ** LOGIN_CODE.digits)).padStart(LOGIN_CODE.digits, "0");
  await db.transaction().execute(async (tx) => {
    const work = await workIn(tx, deps);
    if (
      await replaceCode(tx, { phone, hash: loginCodeHash(settings, phone, code), tries: 0, sentAt: work.at }, earlier)
    )
      await notify(work, "codeIssued", {
        phone,
        code,
        language,
        expiresAt: work.at + LIFETIME_MS,
        isRepeat: ageMs < LIFETIME_MS,
      });
  });
}

/** A code that was right when it was checked. */
interface CheckedCode {
  phone: string;
  hash: string;
}

/** Call it outside a transaction. A try counts as wrong until it proves right, so guesses sent together gain nothing. */
export async function checkCode({ db, now, settings }: Deps, phone: string, code: string): Promise<CheckedCode> {
  const stored = await addTries(db, phone, 1);
  if (!stored || now() >= stored.sentAt + LIFETIME_MS) throw refusal("wrong_code.ended").marking("code");
  if (stored.tries > LOGIN_CODE.tries) throw refusal("too_many_attempts.code_tries").marking("code");
  if (!sameSecret(loginCodeHash(settings, phone, code), stored.hash)) throw refusal("wrong_code.login").marking("code");
  await addTries(db, phone, -1);
  return { phone, hash: stored.hash };
}

/** In the transaction that it opens the way for, so that it works once, and is not spent by a refusal. */
export async function spendCode(tx: Db, code: CheckedCode): Promise<void> {
  if (!(await deleteCode(tx, code))) throw refusal("wrong_code.ended").marking("code");
}
