import { factories } from "@strapi/strapi";
import { FORMER_SLUG } from "../../../content-types.ts";

export default factories.createCoreService(FORMER_SLUG);
