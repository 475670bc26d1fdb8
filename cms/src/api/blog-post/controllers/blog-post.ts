import { factories } from "@strapi/strapi";
import { POST } from "../../../content-types.ts";

export default factories.createCoreController(POST, ({ strapi }) => ({
  /** Strapi's REST API has no way to take a post down and keep its draft. */
  async unpublish(context) {
    await strapi.documents(POST).unpublish({ documentId: context.params.id });
    context.status = 204;
  },
}));
