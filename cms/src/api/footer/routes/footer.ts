import { factories } from "@strapi/strapi";
import { FOOTER } from "../../../content-types.ts";

export default factories.createCoreRouter(FOOTER, { only: ["find"] });
