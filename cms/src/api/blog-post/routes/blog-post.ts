import { factories } from "@strapi/strapi";
import { POST } from "../../../content-types";

export default factories.createCoreRouter(POST);
