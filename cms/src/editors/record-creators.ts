import type { Core } from "@strapi/strapi";

/** Strapi does not note who makes a login or an API token. We do, to end them if their maker is removed or demoted. */
export function recordCreators(strapi: Core.Strapi): void {
  strapi.db.lifecycles.subscribe({
    models: ["admin::user", "admin::api-token"],
    beforeCreate({ params }) {
      params.data.createdBy = strapi.requestContext.get()?.state.user?.id;
    },
  });
}
