import type { Login, Session } from "@drivesaathi/shared/api/schemas/account";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { awaitsStrapi } from "../account-store.ts";
import { setStrapiPassword } from "../staff/strapi-login.ts";
import { limitAddress } from "./login-limits.ts";
import { checkPassword, hashesOf, lockChecked } from "./passwords.ts";
import { openSession } from "./sessions.ts";

export async function logIn(deps: Deps, login: Login, address: string): Promise<Session> {
  await limitAddress(deps, address);
  const checked = await checkPassword(deps, login, refusal("invalid_credentials"));
  const { id, staffRole } = checked.account;
  // We keep no hash that Strapi could use, so this is the first chance to open it to someone with a new role.
  const strapiHash =
    staffRole && (await awaitsStrapi(deps.db, id)) && (await hashesOf(login.password, staffRole)).strapi;
  const session = await deps.db.transaction().execute(async (tx) => {
    const account = await lockChecked(tx, checked);
    if (strapiHash) await setStrapiPassword(tx, account, strapiHash);
    return openSession(tx, deps, account);
  });
  if (strapiHash) await runCmsTasks(deps);
  return session;
}
