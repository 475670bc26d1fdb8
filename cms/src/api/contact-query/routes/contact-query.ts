import { factories } from "@strapi/strapi";
import { CONTACT_QUERY } from "../../../content-types.ts";

export default factories.createCoreRouter(CONTACT_QUERY);
