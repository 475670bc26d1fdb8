import { LastGoodCache } from "./last-good-cache.server.ts";

export const catalogueCache = new LastGoodCache();
