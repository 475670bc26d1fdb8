import { factories } from "@strapi/strapi";
import { FOOTER } from "../../../content-types.ts";

export default factories.createCoreController(FOOTER, ({ strapi }) => ({
  /** In every language at once, which Strapi's own cannot do for a single type. */
  async find(context) {
    const status = context.query.status === "draft" ? "draft" : "published";
    return { data: await strapi.documents(FOOTER).findMany({ locale: "*", status }) };
  },
}));
