import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { tidyEmail } from "@drivesaathi/shared/text/email-address";
import { runCmsTasks } from "../../platform/cms/run-cms-tasks.ts";
import type { Deps } from "../../platform/deps.ts";
import { findAccountByEmail, listStaffAccounts } from "../account-store.ts";
import { hashesOf } from "../logins/passwords.ts";
import { setPassword } from "../logins/set-password.ts";

/** Sets a staff member's password in both admins, and returns their email. With only one, it need not be given. */
export async function rescueOwner(deps: Deps, email: string | undefined, password: string): Promise<string> {
  const { items } = await listStaffAccounts(deps.db, { page: 1, pageSize: 20 });
  const onlyOne = items.length === 1 ? items[0] : undefined;
  const account = email ? await findAccountByEmail(deps.db, tidyEmail(email)) : onlyOne;
  if (items.length === 0) throw new SetupError("There is no staff account yet; the first start creates one.");
  if (account?.role !== "staff")
    throw new SetupError(`Name one of the staff: ${items.map((each) => each.email).join(", ")}.`);

  const hashes = await hashesOf(password, account.staffRole);
  await deps.db.transaction().execute((tx) => setPassword(tx, account, hashes));
  await runCmsTasks(deps);
  return account.email;
}
