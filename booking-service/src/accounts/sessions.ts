import type { Account, Login, Session } from "@drivesaathi/shared/schemas/account";
import { isAPIError } from "better-auth/api";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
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

export async function findSessionAccount({ auth, db }: Deps, token: string): Promise<Account | undefined> {
  const session = await auth.api.getSession({ headers: bearerHeaders(token) });
  const account = session ? await findAccount(db, session.user.id) : undefined;
  return account?.blocked ? undefined : account;
}

export async function closeSession({ auth }: Deps, token: string): Promise<void> {
  await auth.api.signOut({ headers: bearerHeaders(token) });
}
