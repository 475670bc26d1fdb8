import { LastGoodCache } from "~/server/last-good-cache.server";

export const catalogueCache = new LastGoodCache();
