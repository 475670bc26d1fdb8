import { LastGoodCache } from "./last-good-cache.server.ts";

export const contentCache = new LastGoodCache();
