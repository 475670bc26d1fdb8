import { tidyEmail } from "@drivesaathi/shared/text/email-address";
import type { Deps } from "../../platform/deps.ts";
import { countStaff, insertAccount } from "../account-store.ts";
import { hashesOf } from "../logins/passwords.ts";

/** Strapi makes its first editor by itself, and ties them to this id. */
const FIRST_STAFF_ID = "00000000-0000-4000-8000-000000000001";

/** Creates a staff account from the settings if there is none, and says whether it did. */
export async function createFirstStaff({ db, now, settings }: Deps): Promise<boolean> {
  if (!settings.ADMIN_PASSWORD || (await countStaff(db)) > 0) return false;
  const { own: passwordHash } = await hashesOf(settings.ADMIN_PASSWORD, null);
  const owner = { id: FIRST_STAFF_ID, fullName: "Administrator", email: tidyEmail(settings.ADMIN_EMAIL), passwordHash };
  const created = await db.transaction().execute((tx) =>
    insertAccount(tx, {
      ...owner,
      access: { staffRole: "owner", cities: null },
      noticeAcceptedAt: null,
      createdAt: now(),
    }),
  );
  return created !== undefined;
}
