import { factories } from "@strapi/strapi";
import { CONTACT_QUERY } from "../../../content-types";

export default factories.createCoreRouter(CONTACT_QUERY);
