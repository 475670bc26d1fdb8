import { Button, chakra, Flex } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CodeField, NumberField } from "~/components/forms/code-field.tsx";
import { FieldsFrom, formStyles, InputField } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { TickField } from "~/components/forms/tick-fields.tsx";
import { LoginFrame } from "~/components/general/login-card.tsx";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { numberAwaitingCode } from "~/server/login/send-code.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { mustPayFirst } from "~/shell/payment-words.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";
import { type Outcome, submitCode } from "./submit-code.server.ts";

export const meta = privateMeta(phrase("login.login"));

interface View extends PageMessages {
  /** Set once a code has been sent to it. */
  phone?: string;
  returnTo: string;
  /** The key of a booking form that waits for this login. */
  resume: string;
}

export async function loader(visit: LoaderFunctionArgs): Promise<View> {
  const { step, resume = "", ...query } = readQuery(visit.request);
  const returnTo = ownPath(query.returnTo) ?? "";
  if (visit.request.method === "GET") {
    if (orNull(await currentAccount(visit))) throw redirect(returnTo || "/");
    if (!(await currentFirm(visit)).texting) throw redirect(`/login?${new URLSearchParams({ returnTo })}`);
  }
  const phone = step === "code" ? await numberAwaitingCode(visit.request) : undefined;
  return { phone, returnTo, resume, ...pageMessages("login.login", "phone", "trip_form") };
}

export function action(visit: ActionFunctionArgs): Promise<TypedResponse<Outcome>> {
  return submitCode(visit);
}

function NameFields({ code }: { code: string | undefined }): ReactNode {
  const say = useSay();
  return (
    <>
      <input type="hidden" name="code" value={code} />
      <InputField
        name="fullName"
        label={say(phrase("phone.name"))}
        autoComplete="name"
        maxLength={MAX_LENGTH.name}
        autoFocus
        required
      />
      <TickField name="wantsTexts" label={say(phrase("phone.wants_texts"))} />
      <p className="muted">
        {say(phrase("phone.notice"))}{" "}
        <PlainLink className="link" to="/privacy" target="_blank" rel="noreferrer">
          {say(phrase("phone.privacy"))}
        </PlainLink>
      </p>
    </>
  );
}

/** The number, then its code and, the first time, a name. */
export default function LoginByCode(): ReactNode {
  const view = useLoaderData<typeof loader>();
  const outcome = useActionData<typeof action>();
  const { firm } = useRootData();
  const say = useSay();
  const { phone, returnTo, resume } = { ...view, ...outcome?.values };
  const hasCode = outcome ? outcome.values.code !== undefined : view.phone !== undefined;
  const step = outcome?.code === "name_needed" ? "name" : hasCode ? "code" : "number";
  const title = { number: phrase("phone.title"), code: phrase("phone.code_title"), name: phrase("phone.name_title") };
  const lead = {
    number: phrase("phone.lead"),
    code: phrase("phone.code_lead", { phone: phone ?? "" }),
    name: phrase("phone.name_lead"),
  };
  const last = !resume ? "phone.go_on" : mustPayFirst(firm) ? "trip_form.pay_first" : "trip_form.confirm";

  return (
    <LoginFrame title={say(title[step])} lead={say(lead[step])}>
      <chakra.form method="post" noValidate css={formStyles}>
        <input type="hidden" name="returnTo" value={returnTo} />
        <input type="hidden" name="resume" value={resume} />
        <FormAlert failure={outcome} />
        <FieldsFrom {...outcome}>
          {step === "number" ? <NumberField /> : <input type="hidden" name="phone" value={phone} />}
          {step === "code" && <CodeField />}
          {step === "name" && <NameFields code={outcome?.values.code} />}
        </FieldsFrom>
        <Button
          type="submit"
          size="lg"
          data-busy-label={say(phrase(step === "number" ? "phone.sending" : "phone.checking"))}
        >
          {say(phrase(step === "number" ? "phone.send" : last))}
        </Button>
        {step === "code" && (
          <Flex wrap="wrap" align="center" justify="space-between" gap="3">
            <Button type="submit" name="intent" value="again" variant="outline">
              {say(phrase("phone.again"))}
            </Button>
            <PlainLink className="link" to={`/login/phone?${new URLSearchParams({ returnTo, resume })}`}>
              {say(phrase("phone.other_number"))}
            </PlainLink>
          </Flex>
        )}
        {step !== "name" && (
          <PlainLink className="link" to={`/login?${new URLSearchParams({ returnTo })}`}>
            {say(phrase("phone.use_email"))}
          </PlainLink>
        )}
      </chakra.form>
    </LoginFrame>
  );
}
