import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { LoginCard, LoginFields } from "~/components/general/login-card.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { submitLogin } from "~/server/login/submit-login.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { Logo } from "~/shell/logo.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";

const DASHBOARD = "/admin/dashboard";

export const meta = privateMeta("Admin Login");

export async function loader(visit: LoaderFunctionArgs): Promise<{ returnTo?: string } & PageMessages> {
  if (orNull(await currentAccount(visit))?.role === "staff") throw redirect(DASHBOARD);
  return { returnTo: ownPath(readQuery(visit.request).returnTo), ...pageMessages("login") };
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<FormFailure>> {
  return submitLogin(visit, await readForm(visit.request), {
    role: "staff",
    home: DASHBOARD,
    welcome: () => success("Admin Login Successful!", "Welcome to the Admin Panel."),
    failureTitle: "Admin Login Failed",
  });
}

export default function AdminLogin(): ReactNode {
  const { returnTo } = useLoaderData<typeof loader>();
  return (
    <main>
      <LoginCard
        top={<Logo />}
        title="Admin Login"
        lead="For the firm's staff."
        submitLabel="Login"
        busyLabel="Logging In..."
        returnTo={returnTo}
      >
        <LoginFields returnTo={returnTo} />
      </LoginCard>
    </main>
  );
}
