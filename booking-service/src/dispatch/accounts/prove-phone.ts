import type { Account, CodeLogin, PhoneProof, Session } from "@drivesaathi/shared/api/schemas/account";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { claimCallerBookings } from "../../bookings/booking-store.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { noteAgreement } from "../../messages/texts/consent-store.ts";
import { findAccountByPhone, insertAccount, lockAccount, saveDetails } from "../../people/account-store.ts";
import { checkCode, spendCode } from "../../people/logins/codes.ts";
import { confirmOwner } from "../../people/logins/confirm-owner.ts";
import { limitAddress } from "../../people/logins/login-limits.ts";
import { openSession, refuseIfBlocked } from "../../people/logins/sessions.ts";
import type { Customer } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { handBookingsOver } from "./own-booking-store.ts";
import { closeLogin } from "./personal-data-store.ts";

/** Only the bookings that staff took come with a number. One that another login made with it stays that login's. */
async function giveNumber(tx: Db, account: Account, { phone, wantsTexts }: CodeLogin, at: number): Promise<Account> {
  await saveDetails(tx, { ...account, phone, provedPhone: phone });
  if (wantsTexts) await noteAgreement(tx, phone, at);
  const actor: Customer = { role: "customer", account };
  for (const id of await claimCallerBookings(tx, account.id, { contactPhone: phone }))
    await recordEvent({ tx, actor, at, booking: { id } }, "joined_account");
  return lockAccount(tx, account.id);
}

/** Only someone who has the code learns that a number has no account yet. */
export async function logInByCode(
  deps: Deps,
  login: CodeLogin,
  address: string,
  language: Language | null,
): Promise<Session> {
  const { phone, fullName } = login;
  await limitAddress(deps, address);
  const code = await checkCode(deps, phone, login.code);
  return deps.db.transaction().execute(async (tx) => {
    await spendCode(tx, code);
    const known = await findAccountByPhone(tx, phone);
    if (known) return openSession(tx, deps, await lockAccount(tx, known.id));

    const at = deps.now();
    const person = { email: "", passwordHash: null, access: null, noticeAcceptedAt: at, createdAt: at };
    const account = fullName && (await insertAccount(tx, { ...person, fullName, language }));
    if (!account) throw refusal("name_needed").marking("fullName");
    return openSession(tx, deps, await giveNumber(tx, account, login, at));
  });
}

/** An account that was nothing but this number joins the one that has now proved it. Any other only loses the number. */
async function takeNumberFrom(tx: Db, other: Account, heirId: string, at: number): Promise<void> {
  refuseIfBlocked(other);
  if (other.email) return saveDetails(tx, { ...other, provedPhone: null });
  await handBookingsOver(tx, other.id, heirId);
  await closeLogin(tx, other.id, at);
}

export async function provePhone(deps: Deps, caller: Account, proof: PhoneProof): Promise<Account> {
  // With no password, the session and the new number's code are all that there is: the old number may be lost.
  const lock = caller.email ? await confirmOwner(deps, caller, proof) : (tx: Db) => lockAccount(tx, caller.id);
  const code = await checkCode(deps, proof.phone, proof.code);
  return deps.db.transaction().execute(async (tx) => {
    await spendCode(tx, code);
    const account = await lock(tx);
    if (account.role === "staff") throw refusal("not_allowed_now.staff_phone");
    const other = await findAccountByPhone(tx, proof.phone);
    if (other && other.id !== account.id)
      await takeNumberFrom(tx, await lockAccount(tx, other.id), account.id, deps.now());
    return giveNumber(tx, account, proof, deps.now());
  });
}

export function removePhone({ db }: Deps, { id }: Account): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const account = await lockAccount(tx, id);
    if (!account.email) throw refusal("not_allowed_now.only_phone");
    await saveDetails(tx, { ...account, provedPhone: null });
  });
}
