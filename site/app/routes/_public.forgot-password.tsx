import type { ActionFunctionArgs } from "@remix-run/node";
import { useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/field.tsx";
import { LoginCard } from "~/components/login-card.tsx";
import { Notice } from "~/components/notice.tsx";
import { requestPasswordReset } from "~/server/booking-service/accounts.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Forgot Password");

export async function action(visit: ActionFunctionArgs): FormResponse {
  const typed = await readForm(visit.request);
  return finishForm(await requestPasswordReset(visit, typed), {
    next: {
      to: "/forgot-password?sent",
      toast: success("Check Your Mail", "If that address has an account, a link is on its way."),
    },
    failed: "No link was sent.",
    typed,
  });
}

export default function ForgotPassword(): ReactNode {
  const [query] = useSearchParams();
  return (
    <LoginCard
      title="Forgot Password"
      lead="We will mail you a link to choose a new one."
      submitLabel="Send Link"
      busyLabel="Sending..."
    >
      {query.has("sent") && (
        <Notice tone="info">
          The link works for an hour. If no mail comes, look in your spam folder, or check the address.
        </Notice>
      )}
      <InputField name="email" label="Email" type="email" autoComplete="email" required />
    </LoginCard>
  );
}
