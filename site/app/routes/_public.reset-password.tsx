import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { LoginCard } from "~/components/login-card.tsx";
import { NewPasswordFields } from "~/components/new-password-fields.tsx";
import { setPasswordFromLink } from "~/server/booking-service/accounts.server.ts";
import { ifConfirmed } from "~/server/confirmed-password.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { readQuery } from "~/server/read-query.server.ts";
import { sessionCookie } from "~/server/session-cookie.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Choose a Password");

export async function action(visit: ActionFunctionArgs): FormResponse {
  const fields = { token: readQuery(visit.request).token ?? "", ...(await readForm(visit.request)) };
  return finishForm(await ifConfirmed(fields, () => setPasswordFromLink(visit, fields)), {
    next: async ({ token, account }) => ({
      to: account.role === "staff" ? "/admin/dashboard" : "/bookings",
      toast: success("Password Saved", "You are logged in."),
      cookies: [await sessionCookie(token)],
    }),
    failed: "Your password was not saved.",
  });
}

export default function ResetPassword(): ReactNode {
  return (
    <LoginCard
      title="Choose a Password"
      lead="Saving it logs you in here, and out everywhere else."
      submitLabel="Save Password"
      busyLabel="Saving..."
    >
      <NewPasswordFields label="New Password" />
      <a href="/forgot-password" className="link">
        Ask for a new link
      </a>
    </LoginCard>
  );
}
