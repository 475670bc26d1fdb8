import { factories } from "@strapi/strapi";
import { POST } from "../../../content-types.ts";

export default factories.createCoreService(POST);
