import { createHmac } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import type { Account, Login, Session } from "@drivesaathi/shared/schemas/account";
import { isAPIError } from "better-auth/api";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { sameSecret } from "../same-secret";
import { findAccountBySession } from "./account-store";
import { findAccount } from "./account-store.ts";

function wrongCredentials(): Refusal {
  return new Refusal("invalid_credentials", "Invalid email or password.");
}

function bearerHeaders(token: string): Headers {
  return new Headers({ authorization: `Bearer ${token}` });
}

export async function openSession(deps: Deps, { email, password, role }: Login): Promise<Session> {
  const { headers, response } = await deps.auth.api
    .signInEmail({ body: { email, password }, returnHeaders: true })
    .catch((error: unknown) => {
      throw isAPIError(error) && error.statusCode < 500 ? wrongCredentials() : error;
    });
  const token = headers.get("set-auth-token");
  const account = await findAccount(deps.db, response.user.id);
  if (!token || !account) throw new Error("better-auth signed someone in without a token or an account");
  const isWrongDoor = role !== undefined && account.role !== role;
  if (isWrongDoor || account.blocked) {
    await closeSession(deps, token);
    throw isWrongDoor
      ? wrongCredentials()
      : new Refusal("account_blocked", "This account has been blocked. Please contact us.");
  }
  return { token, account };
}

/** Checks the token as better-auth signed it, in a tenth of the time that its own `getSession` takes. */
export async function findSessionAccount({ db, settings }: Deps, token: string): Promise<Account | undefined> {
  const [value = "", signature = ""] = percentDecode(token).split(".");
  if (!sameSecret(signature, createHmac("sha256", settings.AUTH_SECRET).update(value).digest("base64")))
    return undefined;
  // better-auth dates a session by the real clock.
  const account = await findAccountBySession(db, value, Date.now());
  return account?.blocked ? undefined : account;
}

export async function closeSession({ auth }: Deps, token: string): Promise<void> {
  await auth.api.signOut({ headers: bearerHeaders(token) });
}
