import { accountSchema, loginSchema, registrationSchema, sessionSchema } from "@drivesaathi/shared/schemas/account";
import { z } from "zod";
import type { Deps } from "../deps.ts";
import { callerOf, tokenOf } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { clientAddressOf } from "../http/client-address.ts";
import { logIn } from "./log-in.ts";
import { register } from "./register.ts";
import { closeSession } from "./sessions.ts";

export function accountRoutes(api: Api, deps: Deps): void {
  api.post(
    "/accounts",
    {
      config: { access: "public" },
      schema: {
        summary: "Register and log in, accepting the adults-only and privacy notice",
        body: registrationSchema,
        response: { 201: sessionSchema },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await register(deps, request.body, clientAddressOf(request, deps.settings))),
  );

  api.post(
    "/sessions",
    {
      config: { access: "public" },
      schema: { summary: "Log in", body: loginSchema, response: { 201: sessionSchema } },
    },
    async (request, reply) =>
      reply.code(201).send(await logIn(deps, request.body, clientAddressOf(request, deps.settings))),
  );

  api.delete(
    "/sessions/current",
    { config: { access: "account" }, schema: { summary: "Log out", response: { 204: z.null() } } },
    async (request, reply) => {
      await closeSession(deps, tokenOf(request));
      return reply.code(204).send(null);
    },
  );

  api.get(
    "/me",
    { config: { access: "account" }, schema: { summary: "The caller's account", response: { 200: accountSchema } } },
    async (request) => callerOf(request),
  );
}
