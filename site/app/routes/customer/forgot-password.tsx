import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { LoginCard } from "~/components/general/login-card.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { ifMailGoes } from "~/server/forms/mail-toast.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Forgot Password");

export function loader({ request }: LoaderFunctionArgs): { asked: boolean; returnTo?: string } {
  return { asked: new URL(request.url).searchParams.has("sent"), returnTo: ownPath(readQuery(request).returnTo) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const typed = await readForm(visit.request);
  const returnTo = ownPath(typed.returnTo);
  const onItsWay = success("Check Your Mail", "If that address has an account, a link is on its way.");
  return finishForm(await callService(visit, "requestPasswordReset", { input: { ...typed, returnTo } }), {
    next: {
      to: `/forgot-password?sent${returnTo ? `&${new URLSearchParams({ returnTo })}` : ""}`,
      toast: await ifMailGoes(visit, onItsWay),
    },
    failed: "No link was sent.",
    typed,
  });
}

export default function ForgotPassword(): ReactNode {
  const { asked, returnTo } = useLoaderData<typeof loader>();
  const isRefused = useActionData() !== undefined;
  const { mailServer } = useRootData().firm;
  return (
    <LoginCard
      title="Forgot Password"
      lead="We will mail you a link to choose a new one."
      submitLabel="Send Link"
      busyLabel="Sending..."
      returnTo={returnTo}
    >
      {!mailServer && (
        <Notice tone="warning">
          This site cannot send mail yet. Ask for a link here, then{" "}
          <a href="/contact" className="link">
            contact us
          </a>{" "}
          to get it.
        </Notice>
      )}
      {mailServer && asked && !isRefused && (
        <Notice tone="info">
          The link works for an hour. If no mail comes, look in your spam folder, or check the address.
        </Notice>
      )}
      <InputField name="email" label="Email" type="email" autoComplete="email" required />
    </LoginCard>
  );
}
