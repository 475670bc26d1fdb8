import { Container } from "@chakra-ui/react";
import { APPLICATION_KEPT_DAYS, MAX_IMAGE_BYTES, MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { GEARBOXES, VEHICLE_TYPES, vehiclePhrase } from "@drivesaathi/shared/domain/vehicle-types";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { storedLanguage } from "~/components/drivers/spoken-languages.ts";
import { FieldsFrom, formStyles, InputField, type Option, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickField, TickGroup } from "~/components/forms/tick-fields.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { chosenFile, readFormData, textFields, toBase64 } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { refusal } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { namedPage } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { success } from "~/shell/toast-message.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

// With JavaScript, the pictures stay chosen when the form is refused.
export const handle = HYDRATE;
export const meta = namedPage(phrase("common.drive_with_us"));
export const shouldRevalidate = keepPageOnOutage;

export function loader({ request }: LoaderFunctionArgs): { isSent: boolean } & PageMessages {
  return { isSent: "sent" in readQuery(request), ...pageMessages("apply", "vehicle") };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  // More than the limit, so that a picture a little too large gets its message beside the field.
  const form = await readFormData(visit.request, 3 * MAX_IMAGE_BYTES);
  const typed = textFields(form);
  const files = { photo: chosenFile(form, "photo"), licence: chosenFile(form, "licence") };
  const [tooLarge] = Object.entries(files).find(([, file]) => file && file.size > MAX_IMAGE_BYTES) ?? [];
  const [photo, licence] = tooLarge
    ? []
    : await Promise.all(Object.values(files).map((file) => file && toBase64(file)));
  const languages = typed.languages?.replace(/[^,]+/g, (name) => storedLanguage(say, name.trim()));
  const reply = tooLarge
    ? refusal(413, phrase("apply.too_large"), { [tooLarge]: phrase("apply.too_large") })
    : await callService(visit, "applyToDrive", { input: { ...typed, languages, photo, licence } });
  const toast = success(say(phrase("apply.sent")), say(phrase("apply.sent_lead")));
  return finishForm(reply, {
    next: { to: "/drive-with-us?sent=1", toast },
    failed: say(phrase("apply.failed")),
    typed,
  });
}

const picture = { type: "file", accept: "image/jpeg,image/png,image/webp", required: true, wide: true };

function ApplicationForm(): ReactNode {
  const refused = useActionData<typeof action>();
  const { texting } = useRootData().firm;
  const say = useSay();
  const optionsOf = (names: readonly string[]): Option[] => names.map((name) => [name, say(vehiclePhrase(name))]);
  return (
    <StyledForm
      method="post"
      encType="multipart/form-data"
      noValidate
      css={formStyles}
      gridTemplateColumns={{ md: "1fr 1fr" }}
      layerStyle="card"
      p={{ base: "4", md: "6" }}
    >
      <FormAlert failure={refused} />
      <FieldsFrom {...refused}>
        <InputField
          name="name"
          label={say(phrase("apply.name"))}
          autoComplete="name"
          maxLength={MAX_LENGTH.name}
          required
        />
        <InputField name="phone" label={say(phrase("apply.phone"))} type="tel" autoComplete="tel" required />
        <InputField name="city" label={say(phrase("apply.city"))} autoComplete="address-level2" required />
        <InputField
          name="languages"
          label={say(phrase("apply.languages"))}
          hint={say(phrase("apply.languages_hint"))}
        />
        <InputField name="age" label={say(phrase("apply.age"))} inputMode="numeric" required />
        <InputField name="experienceYears" label={say(phrase("apply.experience"))} inputMode="numeric" required />
        <TickGroup name="gearboxes" legend={say(phrase("apply.gearboxes"))} options={optionsOf(GEARBOXES)} />
        <TickGroup name="vehicleTypes" legend={say(phrase("apply.vehicle_types"))} options={optionsOf(VEHICLE_TYPES)} />
        <InputField name="licenceNumber" label={say(phrase("apply.licence_number"))} autoComplete="off" required />
        <InputField name="licenceExpiresOn" label={say(phrase("apply.licence_expiry"))} type="date" required />
        {refused && <p className="wide muted without-script">{say(phrase("apply.choose_again"))}</p>}
        <InputField
          name="photo"
          label={say(phrase("apply.photo"))}
          hint={say(phrase("apply.photo_hint"))}
          {...picture}
        />
        <InputField
          name="licence"
          label={say(phrase("apply.licence"))}
          hint={say(phrase("apply.licence_hint"))}
          {...picture}
        />
        {texting && <TickField name="wantsTexts" label={say(phrase("apply.wants_texts"))} />}
      </FieldsFrom>
      <p className="wide muted">{say(phrase("apply.notice", { days: APPLICATION_KEPT_DAYS }))}</p>
      <SubmitButton className="wide" size="lg" variant="surface" busyLabel={say(phrase("apply.sending"))}>
        {say(phrase("apply.send"))}
      </SubmitButton>
    </StyledForm>
  );
}

export default function DriveWithUs(): ReactNode {
  const { isSent } = useLoaderData<typeof loader>();
  const { takesApplications } = useRootData().firm;
  const say = useSay();
  const isOpen = takesApplications && !isSent;
  return (
    <Container maxW="48rem" py={{ base: "6", md: "10" }}>
      <PageHeading title={say(phrase("common.drive_with_us"))} lead={isOpen ? say(phrase("apply.lead")) : undefined} />
      {isOpen ? (
        <ApplicationForm />
      ) : (
        <Notice tone="info">{say(phrase(isSent ? "apply.sent_lead" : "apply.closed"))}</Notice>
      )}
    </Container>
  );
}
