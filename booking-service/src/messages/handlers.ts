import { workIn } from "../firm/work.ts";
import { languageOf } from "../platform/http/request-language.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { notify } from "./notify.ts";
import { deleteUnsentMail, listMail, retryMail } from "./outbox-store.ts";
import { hearFromMsg91 } from "./texts/hear-from-msg91.ts";
import { checkSubscription, hearFromWhatsApp } from "./texts/hear-from-whatsapp.ts";
import { dismissText, retryText } from "./texts/see-to-text.ts";
import { listTexts } from "./texts/text-store.ts";

export const MESSAGE_HANDLERS = {
  acknowledgeContact: async (deps, { input, request }) =>
    notify(await workIn(deps.db, deps), "queryReceived", { ...input, language: languageOf(request) }),
  listMail: ({ db }, { input }) => listMail(db, input),
  retryMail: ({ db, now }, { id }) => retryMail(db, id, now()),
  discardMail: ({ db }, { id }) => deleteUnsentMail(db, id),

  listTexts: ({ db, now }, { actor, input }) => listTexts(db, actor, input, now()),
  retryText: (deps, { actor, id }) => retryText(deps, actor, id),
  dismissText: (deps, { actor, id }) => dismissText(deps, actor, id),
  checkWhatsAppSubscription: async (deps, { input }) => checkSubscription(deps, input.verifyToken),
  receiveWhatsAppWebhook: (deps, { input }) =>
    hearFromWhatsApp(deps, Buffer.from(input.body, "base64"), input.signature),
  receiveSmsReport: (deps, { input }) => hearFromMsg91(deps, input.key, input.body),
} satisfies Partial<Handlers>;
