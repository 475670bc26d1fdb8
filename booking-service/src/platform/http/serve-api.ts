import { Readable } from "node:stream";
import {
  API,
  type InputOf,
  type Operation,
  type OperationWith,
  type OutputOf,
  type ParamsOf,
} from "@drivesaathi/shared/api/contract";
import { doneSchema, type Endpoint, splitRoute } from "@drivesaathi/shared/api/endpoint";
import { problemSchema } from "@drivesaathi/shared/api/schemas/problem";
import { MAX_FORM_BYTES } from "@drivesaathi/shared/domain/limits";
import type { HolderOf, Permission } from "@drivesaathi/shared/domain/permissions";
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from "fastify";
import type { Caller } from "../actor.ts";
import { raiseCacheVersion } from "../cache-version-store.ts";
import type { Deps } from "../deps.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The endpoint's name in the contract. */
    operation?: string;
  }
}

type PermissionOf<Name extends Operation> = (typeof API)[Name]["permission"];
type Holding<Each, Role> = Each extends { role: infer Own } ? (Own & Role extends never ? never : Each) : never;

/** What a handler is given: the parameters of its path, and these. */
type Call<Name extends Operation> = (ParamsOf<Name> extends object ? ParamsOf<Name> : unknown) & {
  actor: PermissionOf<Name> extends Permission ? Holding<Caller, HolderOf<PermissionOf<Name>>> : undefined;
  input: InputOf<Name>;
  request: FastifyRequest;
};

interface Download {
  content: string | Buffer | AsyncIterable<string>;
  filename?: string;
  /** For an endpoint whose files are of more than one type. */
  type?: string;
}

type Answer<Name extends Operation> =
  Name extends OperationWith<{ file: string }> ? Download : OutputOf<Name> extends undefined ? unknown : OutputOf<Name>;

/** The service's side of the contract. */
export type Handlers = { [Name in Operation]: (deps: Deps, call: Call<Name>) => Promise<Answer<Name>> };

/** Finds who is calling, and refuses unless they hold the permission. */
type Authorise = (deps: Deps, request: FastifyRequest, permission: Permission) => Promise<Caller>;

const PROBLEM = {
  description: "A refusal or failure",
  content: { "application/problem+json": { schema: problemSchema } },
};

function schemaOf(endpoint: Endpoint): FastifySchema {
  const { summary, permission, params, input, output = doneSchema, file, status = 200 } = endpoint;
  return {
    summary,
    ...(permission !== "public" && { description: `Needs the permission \`${permission}\`.` }),
    security: permission === "public" || endpoint.route.includes(":token") ? [] : [{ session: [] }],
    ...(params && { params }),
    ...(input && { [splitRoute(endpoint).method === "GET" ? "querystring" : "body"]: input }),
    response: { default: PROBLEM, ...(!file && { [status]: output }) },
  };
}

function sendDownload(reply: FastifyReply, usualType: string, { content, filename, type }: Download): FastifyReply {
  if (filename) reply.header("content-disposition", `inline; filename="${filename}"`);
  const isWhole = typeof content === "string" || Buffer.isBuffer(content);
  return reply.type(type ?? usualType).send(isWhole ? content : Readable.from(content, { objectMode: false }));
}

/** Adds a route for each endpoint of the contract. Its permission is checked before its body is read. */
export function serveApi(app: FastifyInstance, deps: Deps, handlers: Handlers, authorise: Authorise): void {
  app.decorateRequest("actor");
  for (const [name, endpoint] of Object.entries<Endpoint>(API)) {
    const { method, path } = splitRoute(endpoint);
    const { permission, output, file, status = 200 } = endpoint;
    const handle = handlers[name as Operation] as (deps: Deps, call: unknown) => Promise<unknown>;
    app.route({
      method,
      url: `/api/v1${path}`,
      schema: schemaOf(endpoint),
      config: { operation: name },
      bodyLimit: endpoint.maxBodyBytes ?? MAX_FORM_BYTES,
      ...(endpoint.quiet && { logLevel: "warn" }),
      async onRequest(request) {
        if (permission !== "public") request.setDecorator("actor", await authorise(deps, request, permission));
      },
      async handler(request, reply) {
        const input = method === "GET" ? request.query : request.body;
        const actor = request.getDecorator("actor");
        const answer = await handle(deps, { ...(request.params as object), actor, input, request });
        // The change itself is saved, and the sites' copies expire within seconds anyway.
        if (endpoint.changesCatalogue)
          await raiseCacheVersion(deps.db, "catalogue").catch((err: unknown) =>
            request.log.error({ err }, "a change was not announced"),
          );
        if (file) return sendDownload(reply, file, answer as Download);
        return reply.code(status).send(output ? answer : { done: true });
      },
    });
  }
}
