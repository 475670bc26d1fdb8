import { HEADER } from "@drivesaathi/shared/api/headers";
import { MAX_FORM_BYTES } from "@drivesaathi/shared/domain/limits";
import type { FastifyBaseLogger } from "fastify";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import { serializerCompiler } from "fastify-type-provider-zod";
import { billDeskRoutes } from "./billing/desk-routes.ts";
import { financeRoutes } from "./billing/finance/routes.ts";
import { billRoutes } from "./billing/handlers.ts";
import { bookingDeskRoutes } from "./bookings/handlers.ts";
import { reviewRoutes } from "./bookings/reviews/routes.ts";
import { ownAccountRoutes } from "./dispatch/accounts/handlers.ts";
import { bookingRoutes } from "./dispatch/handlers.ts";
import { paymentRoutes } from "./dispatch/payments/handlers.ts";
import { driverDeskRoutes } from "./dispatch/roster/handlers.ts";
import { sampleRoutes } from "./dispatch/samples/routes.ts";
import { jobRoutes } from "./dispatch/trips/handlers.ts";
import { firmRoutes } from "./firm/handlers.ts";
import { driverRoutes } from "./fleet/handlers.ts";
import { importRoutes } from "./fleet/import/routes.ts";
import { timeOffRoutes } from "./fleet/time/routes.ts";
import { mailRoutes } from "./messages/handlers.ts";
import { customerDeskRoutes } from "./people/desk-routes.ts";
import { accountRoutes } from "./people/handlers.ts";
import { staffRoutes } from "./people/staff/routes.ts";
import type { Deps } from "./platform/deps.ts";
import { editionRoutes } from "./platform/handlers.ts";
import { enforceAccess } from "./platform/http/access.ts";
import { healthRoutes } from "./platform/http/health.ts";
import { describeApi } from "./platform/http/openapi.ts";
import { sendProblem, validateWithZod } from "./platform/http/problems.ts";
import { Refusal } from "./platform/refusal.ts";
import { dashboardRoutes } from "./views/handlers.ts";
import { scheduleRoutes } from "./views/routes.ts";

const SUBJECTS = [
  editionRoutes,
  accountRoutes,
  ownAccountRoutes,
  customerDeskRoutes,
  staffRoutes,
  driverRoutes,
  driverDeskRoutes,
  importRoutes,
  timeOffRoutes,
  bookingRoutes,
  bookingDeskRoutes,
  jobRoutes,
  billRoutes,
  billDeskRoutes,
  paymentRoutes,
  financeRoutes,
  reviewRoutes,
  scheduleRoutes,
  dashboardRoutes,
  mailRoutes,
  firmRoutes,
  sampleRoutes,
];

export async function createApp(deps: Deps): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: deps.log as FastifyBaseLogger,
    requestIdHeader: HEADER.requestId,
    logController: new LogController({ requestIdLogLabel: "requestId" }),
    bodyLimit: MAX_FORM_BYTES,
    frameworkErrors: sendProblem,
  });
  app.setValidatorCompiler(validateWithZod);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(async () => {
    throw new Refusal("not_found", "There is no such route. See /openapi.json.");
  });

  await describeApi(app);
  healthRoutes(app, deps);
  await app.register(
    async (api) => {
      enforceAccess(api, deps);
      for (const addRoutes of SUBJECTS) addRoutes(api, deps);
    },
    { prefix: "/api/v1" },
  );
  return app;
}
