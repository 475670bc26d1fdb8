import { emailField, paragraphs, REQUIRED, requiredLine } from "@drivesaathi/shared/api/schemas/fields";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { z } from "zod";
import { mayHaveArrived, sendContactMessage } from "~/server/cms/contact-queries.server.ts";
import { type FormResponse, withValid } from "~/server/forms/finish-form.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { formFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { explain } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { rememberTicket } from "./ticket-cookie.server.ts";

const TOO_MANY_REQUESTS = 429;

const messageSchema = z.object({
  name: requiredLine(MAX_LENGTH.name),
  email: emailField,
  message: paragraphs(MAX_LENGTH.message).min(1, REQUIRED),
});

/** Strapi's own sentences are English, so only a refusal that came with a phrase speaks for itself. */
function reasonFor(problem: Problem): string {
  if (problem.status === TOO_MANY_REQUESTS) return say(phrase("contact_page.too_many"));
  const ownWords = say(phrase("contact_page.failed_lead"));
  return problem.reason ? explain(problem, ownWords) : ownWords;
}

export async function sendMessage(visit: Visit, fields: Fields): FormResponse {
  const sent = success(say(phrase("contact_page.sent")), say(phrase("contact_page.sent_lead")));
  // People never see this field. A bot that fills it is thanked, so that it does not try another way.
  if (fields.website) return redirectWithToast("/contact", sent);

  const reply = await withValid(messageSchema, fields, (message) =>
    sendContactMessage(message, visit.context.clientAddress),
  );
  if (reply.ok) {
    const { ticket } = reply.value;
    // The message is safe in the CMS by now, so a failure here costs only the mails about it.
    await callService(visit, "acknowledgeContact", { input: { ticket, email: fields.email ?? "" } });
    return redirectWithToast(`/contact?ticket=${ticket}`, sent, await rememberTicket(ticket));
  }
  if (mayHaveArrived(reply.problem)) {
    const unsure = failure(say(phrase("contact_page.unsure")), say(phrase("contact_page.unsure_lead")));
    return formFailure(reply.problem.status, unsure, fields);
  }
  return formFailure(
    reply.problem.status,
    failure(say(phrase("contact_page.failed")), reasonFor(reply.problem)),
    fields,
    reply.problem.fieldErrors,
  );
}
