import { Box, Button, Container, chakra } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, InputField, TextareaField } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { emailLink, phoneLink } from "~/components/general/contact-links.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { domainOf, publicMeta } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";
import { sendMessage } from "./send-message.server.ts";
import { ownTicket } from "./ticket-cookie.server.ts";

export const meta: MetaFunction = (args) => publicMeta(args, { title: `Contact Us | ${domainOf(args)}` });

export async function loader({ request }: LoaderFunctionArgs): Promise<{ ticket: string | null }> {
  return { ticket: await ownTicket(request) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  return sendMessage(visit, await readForm(visit.request));
}

export default function Contact(): ReactNode {
  const { ticket } = useLoaderData<typeof loader>();
  const failure = useActionData<typeof action>();
  const { firm } = useRootData();
  return (
    <Container maxW="62rem" py={{ base: "6", md: "12" }}>
      <PageHeading
        title="Contact Us"
        lead={`Ask about a booking, a driver or a longer hire.${firm.phone ? " If your trip is today, please call." : ""}`}
      />
      <Box display="grid" gridTemplateColumns={{ md: "3fr 2fr" }} gap="6" alignItems="start">
        <chakra.form
          method="post"
          action="/contact"
          noValidate
          css={formStyles}
          layerStyle="card"
          p={{ base: "4", md: "6" }}
        >
          {ticket && (
            <Notice tone="info">
              Your ticket number is <b>{ticket}</b>. Quote it if you call or write again.
            </Notice>
          )}
          <FormAlert failure={failure} />
          <FieldsFrom {...failure}>
            <InputField name="name" label="Full Name" autoComplete="name" maxLength={MAX_LENGTH.name} required />
            <InputField name="email" label="Email Address" type="email" autoComplete="email" required />
            <TextareaField name="message" label="Your Message" rows={5} maxLength={MAX_LENGTH.message} required />
          </FieldsFrom>
          <label hidden>
            Leave this empty
            <input name="website" autoComplete="off" />
          </label>
          <Button type="submit" size="lg" data-busy-label="Sending...">
            Send Message
          </Button>
        </chakra.form>
        <Box css={factsStyles} layerStyle="card" p={{ base: "4", md: "6" }}>
          <Facts
            facts={{
              Phone: phoneLink(firm.phone),
              Email: emailLink(firm.email),
              Address: firm.address,
              Grievances: firm.grievanceOfficer,
              Answers: (
                <a className="link" href="/faq">
                  Common questions
                </a>
              ),
            }}
          />
        </Box>
      </Box>
    </Container>
  );
}
