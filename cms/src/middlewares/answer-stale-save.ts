import type { Core } from "@strapi/strapi";
import { StaleSave } from "../rules/stale-saves.ts";

/** None of Strapi's own errors is a 409. */
export default function answerStaleSaves(): Core.MiddlewareHandler {
  return async (context, next) => {
    try {
      await next();
    } catch (error) {
      if (!(error instanceof StaleSave)) throw error;
      context.conflict(error.message);
    }
  };
}
