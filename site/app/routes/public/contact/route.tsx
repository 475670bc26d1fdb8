import { Box, Button, Container, chakra } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction } from "@remix-run/node";
import { useActionData, useHref, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, InputField, TextareaField } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { emailLink, phoneLink } from "~/components/general/contact-links.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { domainOf, publicMeta } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";
import { sendMessage } from "./send-message.server.ts";
import { ownTicket } from "./ticket-cookie.server.ts";

export const meta: MetaFunction = (args) =>
  publicMeta(args, { title: phrase("contact_page.page_title", { site: domainOf(args) }) });

export async function loader({ request }: LoaderFunctionArgs): Promise<{ ticket: string | null } & PageMessages> {
  return { ticket: await ownTicket(request), ...pageMessages("contact_page") };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  return sendMessage(visit, await readForm(visit.request));
}

function TicketNotice({ ticket }: { ticket: string }): ReactNode {
  const [before, number, after] = useSay()(phrase("contact_page.ticket", { ticket })).split(/<\/?b>/);
  return (
    <Notice tone="info">
      {before}
      <b>{number}</b>
      {after}
    </Notice>
  );
}

export default function Contact(): ReactNode {
  const { ticket } = useLoaderData<typeof loader>();
  const failure = useActionData<typeof action>();
  const { firm } = useRootData();
  const say = useSay();
  const address = useHref("/contact");
  return (
    <Container maxW="62rem" py={{ base: "6", md: "12" }}>
      <PageHeading
        title={say(phrase("contact_page.title"))}
        lead={say(phrase(firm.phone ? "contact_page.lead_with_phone" : "contact_page.lead"))}
      />
      <Box display="grid" gridTemplateColumns={{ md: "3fr 2fr" }} gap="6" alignItems="start">
        <chakra.form
          method="post"
          action={address}
          noValidate
          css={formStyles}
          layerStyle="card"
          p={{ base: "4", md: "6" }}
        >
          {ticket && <TicketNotice ticket={ticket} />}
          <FormAlert failure={failure} />
          <FieldsFrom {...failure}>
            <InputField
              name="name"
              label={say(phrase("contact_page.name"))}
              autoComplete="name"
              maxLength={MAX_LENGTH.name}
              required
            />
            <InputField
              name="email"
              label={say(phrase("contact_page.email_address"))}
              type="email"
              autoComplete="email"
              required
            />
            <TextareaField
              name="message"
              label={say(phrase("contact_page.message"))}
              rows={5}
              maxLength={MAX_LENGTH.message}
              required
            />
          </FieldsFrom>
          <label hidden>
            {say(phrase("contact_page.leave_empty"))}
            <input name="website" autoComplete="off" />
          </label>
          <Button type="submit" size="lg" data-busy-label={say(phrase("contact_page.sending"))}>
            {say(phrase("contact_page.send"))}
          </Button>
        </chakra.form>
        <Box css={factsStyles} layerStyle="card" p={{ base: "4", md: "6" }}>
          <Facts
            facts={{
              [say(phrase("contact_page.phone"))]: phoneLink(firm.phone),
              [say(phrase("contact_page.email"))]: emailLink(firm.email),
              [say(phrase("contact_page.address"))]: firm.address,
              [say(phrase("contact_page.grievances"))]: firm.grievanceOfficer,
              [say(phrase("contact_page.answers"))]: (
                <PlainLink className="link" to="/faq">
                  {say(phrase("contact_page.common_questions"))}
                </PlainLink>
              ),
            }}
          />
        </Box>
      </Box>
    </Container>
  );
}
