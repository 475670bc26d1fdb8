import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { LoginCard } from "~/components/general/login-card.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { ifMailGoes } from "~/server/forms/mail-toast.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { WithLink } from "~/shell/plain-link.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { success } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { useSay } from "~/shell/use-say.ts";

export const meta = privateMeta(phrase("forgot.title"));

export function loader({ request }: LoaderFunctionArgs): { asked: boolean; returnTo?: string } & PageMessages {
  return {
    asked: new URL(request.url).searchParams.has("sent"),
    returnTo: ownPath(readQuery(request).returnTo),
    ...pageMessages("forgot", "login.email"),
  };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const typed = await readForm(visit.request);
  const returnTo = ownPath(typed.returnTo);
  const onItsWay = success(say(phrase("forgot.sent")), say(phrase("forgot.sent_lead")));
  return finishForm(await callService(visit, "requestPasswordReset", { input: { ...typed, returnTo } }), {
    next: {
      to: `/forgot-password?sent${returnTo ? `&${new URLSearchParams({ returnTo })}` : ""}`,
      toast: await ifMailGoes(visit, onItsWay),
    },
    failed: say(phrase("account_toast.no_link")),
    typed,
  });
}

export default function ForgotPassword(): ReactNode {
  const say = useSay();
  const { asked, returnTo } = useLoaderData<typeof loader>();
  const isRefused = useActionData() !== undefined;
  const { mailServer } = useRootData().firm;
  return (
    <LoginCard
      title={say(phrase("forgot.title"))}
      lead={say(phrase("forgot.lead"))}
      submitLabel={say(phrase("forgot.send"))}
      busyLabel={say(phrase("forgot.sending"))}
      returnTo={returnTo}
    >
      {!mailServer && (
        <Notice tone="warning">
          <WithLink to="/contact">{say(phrase("forgot.no_mail"))}</WithLink>
        </Notice>
      )}
      {mailServer && asked && !isRefused && <Notice tone="info">{say(phrase("forgot.advice"))}</Notice>}
      <InputField name="email" label={say(phrase("login.email"))} type="email" autoComplete="email" required />
    </LoginCard>
  );
}
