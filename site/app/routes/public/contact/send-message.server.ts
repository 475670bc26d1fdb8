import { emailField, paragraphs, REQUIRED, requiredLine } from "@drivesaathi/shared/api/schemas/fields";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { z } from "zod";
import { mayHaveArrived, sendContactMessage } from "~/server/cms/contact-queries.server.ts";
import { type FormResponse, withValid } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { explain } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { ticketCookie } from "./ticket-cookie.server.ts";

const SENT = success("Message Sent!", "We've received your message and will get back to you soon.");
const UNSURE = failure(
  "Your Message May Have Been Sent",
  "Our system did not answer in time, so your message may have reached us. Press Send Message again to get its ticket number. We will not store it twice.",
);

const messageSchema = z.object({
  name: requiredLine(MAX_LENGTH.name),
  email: emailField,
  message: paragraphs(MAX_LENGTH.message).min(1, REQUIRED),
});

export async function sendMessage(visit: Visit, fields: Fields): FormResponse {
  // People never see this field. A bot that fills it is thanked, so that it does not try another way.
  if (fields.website) return redirectWithToast("/contact", SENT);

  const reply = await withValid(messageSchema, fields, (message) =>
    sendContactMessage(message, visit.context.clientAddress),
  );
  if (reply.ok) {
    const { ticket } = reply.value;
    // The message is safe in the CMS by now, so a failure here costs only the mails about it.
    await callService(visit, "acknowledgeContact", { input: { ticket, email: fields.email ?? "" } });
    return redirectWithToast(`/contact?ticket=${ticket}`, SENT, await ticketCookie.serialize(ticket));
  }
  if (mayHaveArrived(reply.problem)) return formFailure(reply.problem.status, UNSURE, fields);
  const reason = explain(reply.problem, "There was a problem sending your message. Please try again.");
  return formFailure(
    reply.problem.status,
    failure("Uh oh! Something went wrong.", reason),
    fields,
    reply.problem.fieldErrors,
  );
}
