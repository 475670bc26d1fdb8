import { problemSchema } from "@drivesaathi/shared/api/schemas/problem";
import swagger from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";

const PROBLEM_RESPONSE = {
  description: "A refusal or failure",
  content: { "application/problem+json": { schema: problemSchema } },
};

/** Serves /openapi.json, made from the schemas of the routes added after this call. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "DriveSaathi booking service", version: "1" },
      components: { securitySchemes: { session: { type: "http", scheme: "bearer" } } },
    },
    transform: (route) => {
      const security = route.route.config?.access === "public" ? [] : [{ session: [] }];
      const response = Object.assign({ default: PROBLEM_RESPONSE }, route.schema?.response);
      return jsonSchemaTransform({ ...route, schema: { ...route.schema, security, response } });
    },
  });
  app.get("/openapi.json", { schema: { hide: true } }, async () => app.swagger());
}
