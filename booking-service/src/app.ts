import { HEADER } from "@drivesaathi/shared/api/headers";
import { MAX_FORM_BYTES } from "@drivesaathi/shared/domain/limits";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import { authorise } from "./authorise.ts";
import { COMPANY_HANDLERS } from "./billing/companies/handlers.ts";
import { BILLING_HANDLERS } from "./billing/handlers.ts";
import { BOOKING_HANDLERS } from "./bookings/handlers.ts";
import { DISPATCH_HANDLERS } from "./dispatch/handlers.ts";
import { BRAND_HANDLERS } from "./firm/brand/handlers.ts";
import { FIRM_HANDLERS } from "./firm/handlers.ts";
import { FLEET_HANDLERS } from "./fleet/handlers.ts";
import { MESSAGE_HANDLERS } from "./messages/handlers.ts";
import { serveMetrics } from "./metrics.ts";
import { PEOPLE_HANDLERS } from "./people/handlers.ts";
import type { Deps } from "./platform/deps.ts";
import { describeApi } from "./platform/http/openapi.ts";
import { sendProblem, validateWithZod } from "./platform/http/problems.ts";
import { serialiseWithZod } from "./platform/http/serialise.ts";
import { type Handlers, serveApi } from "./platform/http/serve-api.ts";
import { refusal } from "./platform/refusal.ts";
import { VIEW_HANDLERS } from "./views/handlers.ts";

/** It fails to compile until every endpoint of the contract has its handler. */
const HANDLERS: Handlers = {
  ...FIRM_HANDLERS,
  ...BRAND_HANDLERS,
  ...MESSAGE_HANDLERS,
  ...PEOPLE_HANDLERS,
  ...FLEET_HANDLERS,
  ...BOOKING_HANDLERS,
  ...BILLING_HANDLERS,
  ...COMPANY_HANDLERS,
  ...DISPATCH_HANDLERS,
  ...VIEW_HANDLERS,
};

export async function createApp(deps: Deps): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: deps.log as FastifyBaseLogger,
    requestIdHeader: HEADER.requestId,
    logController: new LogController({ requestIdLogLabel: "requestId" }),
    bodyLimit: MAX_FORM_BYTES,
    frameworkErrors: sendProblem,
  });
  app.setValidatorCompiler(validateWithZod);
  app.setSerializerCompiler(serialiseWithZod);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(async () => {
    throw refusal("not_found.route");
  });

  await describeApi(app);
  serveMetrics(app, deps);
  serveApi(app, deps, HANDLERS, authorise);
  app.get("/healthz", { schema: { hide: true } }, async () => {
    await deps.db
      .selectFrom("setupSteps")
      .select("name")
      .limit(1)
      .execute()
      .catch(() => {
        throw refusal("unavailable.health");
      });
    return { status: "ok" };
  });
  return app;
}
