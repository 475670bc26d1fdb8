import { Button } from "@chakra-ui/react";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { NewPasswordFields } from "~/components/forms/password-fields.tsx";
import { forgotPasswordPath, LoginCard, LoginFrame } from "~/components/general/login-card.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { ifConfirmed } from "~/server/login/confirmed-password.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { sessionCookie } from "~/server/login/session-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Choose a Password");

/** If the service cannot say whether the link works, the form is shown, and saving finds out. */
export async function loader(visit: LoaderFunctionArgs): Promise<{ refusal?: Problem; returnTo?: string }> {
  const { token = "", returnTo } = readQuery(visit.request);
  const link = await callService(visit, "checkPasswordLink", { input: { token } });
  return { refusal: !link.ok && link.problem.status < 500 ? link.problem : undefined, returnTo: ownPath(returnTo) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { token = "", returnTo } = readQuery(visit.request);
  const fields = { token, ...(await readForm(visit.request)) };
  return finishForm(await ifConfirmed(fields, () => callService(visit, "setPasswordFromLink", { input: fields })), {
    next: async (session) => ({
      to: ownPath(returnTo) ?? (session.account.role === "staff" ? "/admin/dashboard" : "/bookings"),
      toast: success("Password Saved", "You are logged in."),
      cookies: [await sessionCookie(session.token)],
    }),
    failed: "Your password was not saved.",
  });
}

export default function ResetPassword(): ReactNode {
  const { refusal, returnTo } = useLoaderData<typeof loader>();
  if (refusal?.code === "account_blocked") {
    return (
      <LoginFrame title="Account Blocked" lead={refusal.detail}>
        <Button asChild size="lg" w="100%">
          <a href="/contact">Contact Us</a>
        </Button>
      </LoginFrame>
    );
  }
  if (refusal) {
    return (
      <LoginFrame
        title="Link No Longer Works"
        lead="It has expired or has already been used. If it was an invitation that you have not accepted, ask your colleague for another."
      >
        <Button asChild size="lg" w="100%">
          <a href={forgotPasswordPath(returnTo)}>Ask for a new link</a>
        </Button>
      </LoginFrame>
    );
  }
  return (
    <LoginCard
      title="Choose a Password"
      lead="Saving it logs you in here, and out everywhere else."
      submitLabel="Save Password"
      busyLabel="Saving..."
    >
      <NewPasswordFields label="New Password" />
    </LoginCard>
  );
}
