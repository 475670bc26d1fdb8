import { factories } from "@strapi/strapi";
import { CONTACT_QUERY } from "../../../content-types.ts";
import { receiveMessage } from "../receive-message.ts";

export default factories.createCoreController(CONTACT_QUERY, ({ strapi }) => ({
  async create(context) {
    const ticket = await receiveMessage(strapi, context.request.body.data, context.get("x-client-address"));
    context.status = 201;
    return { data: { ticket } };
  },
}));
