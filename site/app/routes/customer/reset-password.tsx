import { Button } from "@chakra-ui/react";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { NewPasswordFields } from "~/components/forms/password-fields.tsx";
import { forgotPasswordPath, LoginCard, LoginFrame } from "~/components/general/login-card.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { ifConfirmed } from "~/server/login/confirmed-password.server.ts";
import { finishLogin } from "~/server/login/finish-login.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { success } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { useSay } from "~/shell/use-say.ts";

export const meta = privateMeta(phrase("reset.title"));

/** If the service cannot say whether the link works, the form is shown, and saving finds out. */
export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ refusal?: Problem; returnTo?: string } & PageMessages> {
  const { token = "", returnTo } = readQuery(visit.request);
  const link = await callService(visit, "checkPasswordLink", { input: { token } });
  return {
    refusal: !link.ok && link.problem.status < 500 ? link.problem : undefined,
    returnTo: ownPath(returnTo),
    ...pageMessages("reset", "password"),
  };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { token = "", returnTo } = readQuery(visit.request);
  const fields = { token, ...(await readForm(visit.request)) };
  return finishForm(await ifConfirmed(fields, () => callService(visit, "setPasswordFromLink", { input: fields })), {
    next: (session) =>
      finishLogin(
        visit,
        session,
        ownPath(returnTo) ?? (session.account.role === "staff" ? "/admin/dashboard" : "/bookings"),
        (say) => success(say(phrase("reset.saved")), say(phrase("reset.saved_lead"))),
      ),
    failed: say(phrase("reset.not_saved")),
  });
}

export default function ResetPassword(): ReactNode {
  const say = useSay();
  const { refusal, returnTo } = useLoaderData<typeof loader>();
  if (refusal?.code === "account_blocked") {
    return (
      <LoginFrame title={say(phrase("reset.blocked"))} lead={refusal.detail}>
        <Button asChild size="lg" w="100%">
          <PlainLink to="/contact">{say(phrase("reset.contact"))}</PlainLink>
        </Button>
      </LoginFrame>
    );
  }
  if (refusal) {
    return (
      <LoginFrame title={say(phrase("reset.expired"))} lead={say(phrase("reset.expired_lead"))}>
        <Button asChild size="lg" w="100%">
          <PlainLink to={forgotPasswordPath(returnTo)}>{say(phrase("reset.ask_again"))}</PlainLink>
        </Button>
      </LoginFrame>
    );
  }
  return (
    <LoginCard
      title={say(phrase("reset.title"))}
      lead={say(phrase("reset.lead"))}
      submitLabel={say(phrase("reset.save"))}
      busyLabel={say(phrase("common.saving"))}
    >
      <NewPasswordFields label={say(phrase("password.new"))} />
    </LoginCard>
  );
}
