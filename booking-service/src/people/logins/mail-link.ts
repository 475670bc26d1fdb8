import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { DAY_MS, HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { keyForMailOf } from "../../dispatch/accounts/account-mail-store.ts";
import { compose, readLetterhead } from "../../messages/letterhead.ts";
import { queueMail } from "../../messages/outbox-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { insertLink, type Link } from "./link-store.ts";

const MAILS: Record<
  Link["purpose"],
  { subject: string; text: string; path: string; lifetimeMs: number; lifetime: string }
> = {
  verify: {
    subject: "Verify your email",
    text: "Open this link to confirm that this address is yours. Any bookings that you made with us by phone will then join your account.",
    path: "/account/verify",
    lifetimeMs: 3 * DAY_MS,
    lifetime: "three days",
  },
  "change-email": {
    subject: "Confirm your new email",
    text: "Open this link, and login with your present address if you are asked to. From then on your account uses this one.",
    path: "/account/verify",
    lifetimeMs: DAY_MS,
    lifetime: "a day",
  },
  reset: {
    subject: "Reset your password",
    text: "Open this link to choose a new password.",
    path: "/reset-password",
    lifetimeMs: HOUR_MS,
    lifetime: "an hour",
  },
  invite: {
    subject: "You are invited to join the staff",
    text: "Open this link to choose your password. It opens both the staff admin and Strapi.",
    path: "/reset-password",
    lifetimeMs: 7 * DAY_MS,
    lifetime: "a week",
  },
};

/** The mail does not greet by name: whoever typed the name may not own the address. */
export async function mailLink(
  tx: Db,
  { now, settings }: Deps,
  purpose: Link["purpose"],
  { id: accountId, email, fullName }: Pick<Account, "id" | "email" | "fullName">,
  returnTo?: string,
): Promise<void> {
  const { subject, text, path, lifetimeMs, lifetime } = MAILS[purpose];
  const expiresAt = now() + lifetimeMs;
  const token = await insertLink(tx, { purpose, email, fullName, expiresAt, accountId }, now());
  const letterhead = await readLetterhead(tx, settings);
  const body = compose(
    letterhead,
    text,
    `${letterhead.siteUrl}${path}?${new URLSearchParams({ token, ...(returnTo && { returnTo }) })}`,
    `It works once, for ${lifetime}. If you did not expect it, ignore this mail.`,
  );
  await queueMail(
    tx,
    [
      {
        kind: purpose,
        onceKey: purpose === "invite" ? null : keyForMailOf(accountId),
        recipient: email,
        subject: `${subject} (${letterhead.firm.brand})`,
        body,
        usefulUntil: expiresAt,
      },
    ],
    now(),
  );
}
