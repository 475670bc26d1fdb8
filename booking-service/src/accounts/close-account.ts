import { toIso } from "@drivesaathi/shared/india-time";
import type { Account } from "@drivesaathi/shared/schemas/account";
import { countUpcoming, hasUnsettledBill, listUpcoming } from "../bookings/booking-store.ts";
import { cancelBooking } from "../bookings/cancel-booking.ts";
import { queueCmsTask } from "../cms-tasks/cms-task-store.ts";
import { runCmsTasks } from "../cms-tasks/run-cms-tasks.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { lockAccount } from "./account-store.ts";
import { confirmPassword } from "./change-password.ts";
import { erasePersonalData } from "./personal-data-store.ts";

/** Trips still to come are cancelled first, as no driver could find a customer with no name or address. */
export async function closeAccount(deps: Deps, account: Account, password: string): Promise<void> {
  const { db, now } = deps;
  if (account.role === "staff")
    throw new Refusal("not_allowed_now", "A colleague has to remove you from the staff first.");
  await confirmPassword(deps, account, password);
  const upcoming = await listUpcoming(db, { accountId: account.id }, now());
  if (upcoming.some(({ startsAt, tripStartedAt }) => (tripStartedAt ?? startsAt) <= now()))
    throw new Refusal("not_allowed_now", "You have a trip under way. Please wait until it is over.");
  if (await hasUnsettledBill(db, account.id))
    throw new Refusal("not_allowed_now", "One of your bills is not settled yet. Please pay it, or contact us.");
  for (const { id } of upcoming) await cancelBooking(deps, { account, as: "customer" }, id);

  await db.transaction().execute(async (tx) => {
    await lockAccount(tx, account.id);
    if ((await countUpcoming(tx, account.id, now())) > 0)
      throw new Refusal("not_allowed_now", "A booking was made just now. Please try again.");
    await erasePersonalData(tx, account, now());
    // Messages from an address that was never verified may be someone else's.
    if (account.emailVerified)
      await queueCmsTask(tx, { kind: "forget-sender", email: account.email, before: toIso(now()) });
  });
  await runCmsTasks(deps);
}
