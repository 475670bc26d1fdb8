import { factories } from "@strapi/strapi";
import { META_TAG } from "../../../content-types.ts";

export default factories.createCoreService(META_TAG);
