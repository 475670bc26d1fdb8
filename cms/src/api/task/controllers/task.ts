import type { Core } from "@strapi/strapi";
import { CONTACT_QUERY, POST } from "../../../content-types";
import { SAMPLE_AUTHOR } from "../../../setup/sample-posts";

type Details = Record<"email" | "fullName" | "bcryptHash" | "before", string>;
type Task = (strapi: Core.Strapi, details: Details) => Promise<void>;

async function changeEditor(strapi: Core.Strapi, email: string, data: object): Promise<void> {
  const editor = await strapi.service("admin::user").findOneByEmail(email);
  if (!editor) return;
  // Not through the user service, which would hash the hash.
  await strapi.db.query("admin::user").update({ where: { id: editor.id }, data });
  await strapi.sessionManager("admin").invalidateRefreshToken(String(editor.id));
}

/** What the booking service asks for, so that staff and customers are managed in one place. Each is harmless to repeat. */
const TASKS: Record<string, Task> = {
  async "set-editor"(strapi, { email, fullName, bcryptHash }) {
    const users = strapi.service("admin::user");
    const roles = [(await strapi.service("admin::role").getSuperAdmin()).id];
    if (!(await users.findOneByEmail(email))) await users.create({ email, firstname: fullName, roles });
    await changeEditor(strapi, email, {
      password: bcryptHash,
      isActive: true,
      blocked: false,
      registrationToken: null,
    });
  },

  "remove-editor": (strapi, { email }) =>
    changeEditor(strapi, email, { isActive: false, password: null, registrationToken: null, resetPasswordToken: null }),

  async "forget-sender"(strapi, { email, before }) {
    await strapi.db.query(CONTACT_QUERY).deleteMany({ where: { email, submitted_at: { $lte: new Date(before) } } });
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
    await task(strapi, context.request.body);
    context.status = 204;
  },
});
