import { Box, Button, Text } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { NewPasswordFields } from "~/components/forms/password-fields.tsx";
import { segmentedStyles } from "~/components/forms/segmented.ts";
import { LoginCard, LoginFields } from "~/components/general/login-card.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { submitLogin } from "~/server/login/submit-login.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { PlainLink, WithLink } from "~/shell/plain-link.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { success } from "~/shell/toast-message.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";
import { submitRegistration } from "./submit-registration.server.ts";

export const meta = privateMeta(phrase("common.login_or_sign_up"));

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ registering: boolean; returnTo?: string } & PageMessages> {
  const query = readQuery(visit.request);
  const returnTo = ownPath(query.returnTo);
  if (visit.request.method === "GET" && orNull(await currentAccount(visit))) throw redirect(returnTo ?? "/");
  return { registering: query.tab === "register", returnTo, ...pageMessages("login", "password", "phone") };
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<FormFailure>> {
  const { tab, returnTo } = readQuery(visit.request);
  const fields = { returnTo, ...(await readForm(visit.request)) };
  if (tab === "register") return submitRegistration(visit, fields);
  return submitLogin(visit, fields, {
    home: "/",
    welcome: (say) => success(say(phrase("phone.welcome")), say(phrase("login_toast.welcome_back"))),
    failureTitle: say(phrase("phone.failed")),
  });
}

function Tabs({ registering, returnTo }: { registering: boolean; returnTo?: string }): ReactNode {
  const say = useSay();
  const pathOf = (tab: string): string => `/login?${new URLSearchParams({ tab, ...(returnTo && { returnTo }) })}`;
  return (
    <Box as="nav" aria-label={say(phrase("common.account"))} css={segmentedStyles}>
      <PlainLink to={pathOf("login")} aria-current={registering ? undefined : "page"}>
        {say(phrase("login.login"))}
      </PlainLink>
      <PlainLink to={pathOf("register")} aria-current={registering ? "page" : undefined}>
        {say(phrase("login.register"))}
      </PlainLink>
    </Box>
  );
}

function ByPhone({ returnTo }: { returnTo?: string }): ReactNode {
  const say = useSay();
  return (
    <>
      <Button asChild size="lg" variant="surface" w="100%" px="3">
        <PlainLink to={`/login/phone${returnTo ? `?${new URLSearchParams({ returnTo })}` : ""}`}>
          {say(phrase("phone.login"))}
        </PlainLink>
      </Button>
      <Text color="muted" mt="5" mb="2">
        {say(phrase("phone.or_email"))}
      </Text>
    </>
  );
}

export default function Login(): ReactNode {
  const say = useSay();
  const { registering, returnTo } = useLoaderData<typeof loader>();
  const common = {
    returnTo,
    top: (
      <>
        {useRootData().firm.texting && <ByPhone returnTo={returnTo} />}
        <Tabs registering={registering} returnTo={returnTo} />
      </>
    ),
  };
  if (!registering) {
    return (
      <LoginCard
        {...common}
        title={say(phrase("login.title"))}
        lead={say(phrase("login.lead"))}
        submitLabel={say(phrase("login.login"))}
        busyLabel={say(phrase("login.logging_in"))}
      >
        <LoginFields returnTo={returnTo} />
      </LoginCard>
    );
  }
  return (
    <LoginCard
      {...common}
      title={say(phrase("login.register_title"))}
      lead={say(phrase("login.register_lead"))}
      submitLabel={say(phrase("login.register"))}
      busyLabel={say(phrase("login.registering"))}
    >
      <InputField
        name="fullName"
        label={say(phrase("phone.name"))}
        autoComplete="name"
        maxLength={MAX_LENGTH.name}
        required
      />
      <InputField name="email" label={say(phrase("login.email"))} type="email" autoComplete="email" required />
      <NewPasswordFields label={say(phrase("login.password"))} />
      <p className="muted">
        <WithLink to="/privacy">{say(phrase("login.consent"))}</WithLink>
      </p>
    </LoginCard>
  );
}
