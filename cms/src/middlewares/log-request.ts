import type { Core } from "@strapi/strapi";

/** Strapi's own logger prints the query, which can hold a token or what staff searched for. */
export default function logRequests(_config: unknown, { strapi }: { strapi: Core.Strapi }): Core.MiddlewareHandler {
  return async (context, next) => {
    const startedAt = performance.now();
    await next();
    const { method, path, status } = context;
    strapi.log.info("request", { request: { method, path, status, ms: Math.round(performance.now() - startedAt) } });
  };
}
