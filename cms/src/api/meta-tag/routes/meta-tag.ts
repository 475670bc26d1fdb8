import { factories } from "@strapi/strapi";
import { META_TAG } from "../../../content-types";

export default factories.createCoreRouter(META_TAG);
