import {
  linkSchema,
  loginSchema,
  passwordFromLinkSchema,
  registrationSchema,
  resetRequestSchema,
  sessionSchema,
} from "@drivesaathi/shared/api/schemas/account";
import { z } from "zod";
import type { Deps } from "../platform/deps.ts";
import { tokenOf } from "../platform/http/access.ts";
import { type Api, DONE, done, FOR_ACCOUNTS, FOR_ANYONE } from "../platform/http/api.ts";
import { clientAddressOf } from "../platform/http/client-address.ts";
import { logIn } from "./logins/log-in.ts";
import { register } from "./logins/register.ts";
import { requestPasswordReset, requirePasswordLink, setPasswordFromLink } from "./logins/reset-password.ts";
import { closeSession } from "./logins/sessions.ts";

export function accountRoutes(api: Api, deps: Deps): void {
  api.post(
    "/accounts",
    {
      config: FOR_ANYONE,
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
      config: FOR_ANYONE,
      schema: { summary: "Log in", body: loginSchema, response: { 201: sessionSchema } },
    },
    async (request, reply) =>
      reply.code(201).send(await logIn(deps, request.body, clientAddressOf(request, deps.settings))),
  );

  api.delete(
    "/sessions/current",
    { config: FOR_ACCOUNTS, schema: { summary: "Log out", response: { 204: z.null() } } },
    async (request, reply) => {
      await closeSession(deps, tokenOf(request));
      return reply.code(204).send(null);
    },
  );

  api.post(
    "/password-resets",
    {
      config: FOR_ANYONE,
      schema: {
        summary: "Mail a reset link, if the address has an account",
        body: resetRequestSchema,
        response: DONE,
      },
    },
    (request) => done(requestPasswordReset(deps, request.body, clientAddressOf(request, deps.settings))),
  );

  api.get(
    "/password-link",
    {
      config: FOR_ANYONE,
      schema: {
        summary: "Check that a reset link or an invitation still works",
        querystring: linkSchema,
        response: DONE,
      },
    },
    ({ query }) => done(requirePasswordLink(deps.db, query.token, deps.now())),
  );

  api.post(
    "/passwords",
    {
      config: FOR_ANYONE,
      schema: {
        summary: "Set a password from a reset link or an invitation, and log in",
        body: passwordFromLinkSchema,
        response: { 200: sessionSchema },
      },
    },
    ({ body }) => setPasswordFromLink(deps, body),
  );
}
