import { factories } from "@strapi/strapi";
import { PAGE } from "../../../content-types.ts";

export default factories.createCoreController(PAGE);
