import { workIn } from "../firm/work.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { notify } from "./notify.ts";
import { deleteUnsentMail, listMail, retryMail } from "./outbox-store.ts";

export const MESSAGE_HANDLERS = {
  acknowledgeContact: async (deps, { input }) => notify(await workIn(deps.db, deps), "queryReceived", input),
  listMail: ({ db }, { input }) => listMail(db, input),
  retryMail: ({ db, now }, { id }) => retryMail(db, id, now()),
  discardMail: ({ db }, { id }) => deleteUnsentMail(db, id),
} satisfies Partial<Handlers>;
