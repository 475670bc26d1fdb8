import type { Core } from "@strapi/strapi";
import { CONTACT_QUERY, POST } from "../../../content-types.ts";
import { forgetEditor, listAccess, removeEditor, setEditor, tieEditors } from "../../../editors/editor-tasks.ts";
import { SAMPLE_AUTHOR } from "../../../setup/sample-posts.ts";

type Task = (strapi: Core.Strapi, details: never) => Promise<unknown>;

/** `before` keeps a task that comes late away from the messages of the address's next owner. */
interface Sender {
  email: string;
  before: string;
}

function sentBy({ email, before }: Sender): object {
  return { email, submitted_at: { $lte: new Date(before) } };
}

/** What the booking service asks for, so that staff and customers are managed in one place. Each is harmless to repeat. */
const TASKS: Record<string, Task> = {
  "set-editor": setEditor,
  "remove-editor": removeEditor,
  "tie-editors": tieEditors,
  "list-access": listAccess,

  async "move-sender"(strapi, sender: Sender & { newEmail: string }) {
    await strapi.db.query(CONTACT_QUERY).updateMany({ where: sentBy(sender), data: { email: sender.newEmail } });
  },

  async "forget-sender"(strapi, sender: Sender & { accountId?: string }) {
    await strapi.db.query(CONTACT_QUERY).deleteMany({ where: sentBy(sender) });
    await forgetEditor(strapi, sender);
  },

  async "remove-sample-posts"(strapi) {
    const posts = strapi.documents(POST);
    for (const { documentId } of await posts.findMany({ filters: { author: SAMPLE_AUTHOR } }))
      await posts.delete({ documentId });
  },
};

export default ({ strapi }: { strapi: Core.Strapi }): Core.Controller => ({
  async run(context) {
    const task = Object.hasOwn(TASKS, context.params.kind) && TASKS[context.params.kind];
    if (!task) return context.notFound();
    // Only the booking service has the token, so what it sends is taken as it comes.
    context.body = (await task(strapi, context.request.body as never)) ?? null;
  },
});
