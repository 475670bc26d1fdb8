import { HEADER } from "@drivesaathi/shared/headers";
import { MAX_FORM_BYTES } from "@drivesaathi/shared/limits";
import type { FastifyBaseLogger } from "fastify";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import { serializerCompiler } from "fastify-type-provider-zod";
import { customerDeskRoutes } from "./accounts/desk-routes.ts";
import { ownAccountRoutes } from "./accounts/own-routes.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { bookingDeskRoutes } from "./bookings/desk-routes.ts";
import { bookingRoutes } from "./bookings/routes.ts";
import { billDeskRoutes } from "./books/desk-routes.ts";
import { billRoutes } from "./books/routes.ts";
import { dashboardRoutes } from "./dashboard/routes.ts";
import type { Deps } from "./deps.ts";
import { importRoutes } from "./driver-import/routes.ts";
import { driverDeskRoutes } from "./drivers/desk-routes.ts";
import { driverRoutes } from "./drivers/routes.ts";
import { editionRoutes } from "./editions/routes";
import { financeRoutes } from "./finance/routes.ts";
import { firmRoutes } from "./firm/routes.ts";
import { healthRoutes } from "./health/routes.ts";
import { enforceAccess } from "./http/access.ts";
import { describeApi } from "./http/openapi.ts";
import { sendProblem, validateWithZod } from "./http/problems.ts";
import { jobRoutes } from "./jobs/routes.ts";
import { mailRoutes } from "./mail/routes.ts";
import { paymentRoutes } from "./payments/routes.ts";
import { Refusal } from "./refusal.ts";
import { reviewRoutes } from "./reviews/routes.ts";
import { sampleRoutes } from "./samples/routes.ts";
import { scheduleRoutes } from "./schedule/routes.ts";
import { staffRoutes } from "./staff/routes.ts";
import { timeOffRoutes } from "./time-off/routes.ts";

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
