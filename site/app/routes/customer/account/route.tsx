import { Button, Container, Heading, Stack } from "@chakra-ui/react";
import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Consent } from "@drivesaathi/shared/api/schemas/texts";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { EditFields } from "~/components/forms/edit-fields.tsx";
import { formStyles, InputField, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { ifMailGoes } from "~/server/forms/mail-toast.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { say } from "~/server/language.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { failure, success } from "~/shell/toast-message.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { useSay } from "~/shell/use-say.ts";
import { ProvedNumber } from "./proved-number.tsx";
import { submitNumber } from "./submit-number.server.ts";

export const handle = HYDRATE;
export const meta = privateMeta(phrase("account.title"));
export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ account: Account; consent: Consent } & PageMessages> {
  const account = await requireAccount(visit);
  const consent = account.provedPhone ? orThrow(await callService(visit, "showOwnConsent")).consent : "none";
  return { account, consent, ...pageMessages("account", "password", "phone") };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { id, email, provedPhone } = await requireAccount(visit);
  const typed = await readForm(visit.request);
  if (typed.accountId && typed.accountId !== id) {
    const message = say(phrase("account_toast.other_account", { login: email || (provedPhone ?? "") }));
    return redirectWithToast("/account", failure(say(phrase("account_toast.nothing_saved")), message));
  }
  if (typed.intent === "texts" || typed.intent === "remove-phone") return submitNumber(visit, typed);
  if (typed.intent === "verify") {
    const toast = await ifMailGoes(
      visit,
      success(say(phrase("account_toast.mail_sent")), say(phrase("account_toast.mail_sent_lead", { email }))),
    );
    return finishForm(await callService(visit, "resendVerification"), {
      next: { to: "/account", toast },
      failed: say(phrase("account_toast.no_link")),
      typed,
    });
  }
  const toast = success(say(phrase("account_toast.saved")), say(phrase("account_toast.saved_lead")));
  return finishForm(await callService(visit, "saveProfile", { input: typed }), {
    next: { to: "/account", toast },
    failed: say(phrase("account_toast.not_saved")),
    typed,
  });
}

export default function MyAccount(): ReactNode {
  const say = useSay();
  const { account, consent } = useLoaderData<typeof loader>();
  const answer = useActionData<typeof action>();
  const isAboutNumber = answer?.values.about === "number";
  const refused = isAboutNumber ? undefined : answer;
  const { texting } = useRootData().firm;
  return (
    <Container maxW="40rem" py={{ base: "6", md: "10" }}>
      <PageHeading title={say(phrase("account.title"))} />
      <StyledForm method="post" replace noValidate css={formStyles} layerStyle="card" p={{ base: "4", md: "6" }}>
        <FormAlert failure={refused} />
        <input type="hidden" name="accountId" value={account.id} />
        {account.email && (
          <p>
            <b>{account.email}</b>{" "}
            <Badge tone={account.emailVerified ? "success" : "warning"}>
              {account.emailVerified ? say(phrase("account.verified")) : say(phrase("account.not_verified"))}
            </Badge>{" "}
            <DialogLink to="email" className="link">
              {say(phrase("account.change_email"))}
            </DialogLink>
          </p>
        )}
        <EditFields
          key={account.id}
          version={account.version}
          values={{ fullName: account.fullName, phone: account.phone ?? "" }}
          failure={refused}
        >
          <InputField
            name="fullName"
            label={say(phrase("phone.name"))}
            autoComplete="name"
            maxLength={MAX_LENGTH.name}
            required
          />
          <InputField
            name="phone"
            label={say(phrase("phone.number"))}
            type="tel"
            autoComplete="tel"
            hint={say(phrase("account.phone_hint"))}
          />
        </EditFields>
        <SubmitButton busyLabel={say(phrase("common.saving"))}>{say(phrase("account.save"))}</SubmitButton>
        {account.email && !account.emailVerified && (
          <>
            <Notice tone="warning">{say(phrase("account.verify_lead"))}</Notice>
            <SubmitButton value="verify" variant="outline" busyLabel={say(phrase("phone.sending"))}>
              {say(phrase("account.verify"))}
            </SubmitButton>
          </>
        )}
      </StyledForm>
      {account.role === "customer" && (texting || account.provedPhone) && (
        <ProvedNumber account={account} consent={consent} refused={isAboutNumber ? answer : undefined} />
      )}
      <Stack as="section" layerStyle="card" p={{ base: "4", md: "6" }} mt="5" gap="3">
        <Heading size="md">
          {account.email ? say(phrase("account.password_and_data")) : say(phrase("account.data"))}
        </Heading>
        {account.email && (
          <Button asChild variant="outline">
            <DialogLink to="password">{say(phrase("account.change_password"))}</DialogLink>
          </Button>
        )}
        <Button asChild variant="outline">
          <PlainLink to="/account/data.json">{say(phrase("account.download"))}</PlainLink>
        </Button>
        {account.role === "customer" && (
          <Button asChild variant="outline" color="danger.solid">
            <DialogLink to="close">{say(phrase("account.close"))}</DialogLink>
          </Button>
        )}
      </Stack>
      <Outlet />
    </Container>
  );
}
