import { Readable } from "node:stream";
import { driverIdField } from "@drivesaathi/shared/api/schemas/driver";
import { line, MAX_INT32, wholeNumber } from "@drivesaathi/shared/api/schemas/fields";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";

/** A Fastify instance whose routes take their types from zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export const FOR_ANYONE = { access: "public" } as const;
export const FOR_ACCOUNTS = { access: "account" } as const;
export const FOR_STAFF = { access: "staff" } as const;
export const FOR_STAFF_EDITING_CATALOGUE = { ...FOR_STAFF, changesCatalogue: true } as const;
export const FOR_SITE = { access: "site" } as const;

export const bookingParams = z.object({ bookingId: line(100) });
export const tokenParams = z.object({ token: line(100) });
export const driverParams = z.object({ driverId: driverIdField });
export const textIdParams = z.object({ id: line(100) });
export const numberIdParams = z.object({ id: wholeNumber(1, MAX_INT32) });

const doneSchema = z.object({ done: z.literal(true) });

/** The response of a route that has nothing to say but that it worked. */
export const DONE = { 200: doneSchema };

export async function done(work: Promise<unknown>): Promise<z.infer<typeof doneSchema>> {
  await work;
  return { done: true };
}

export function sendCsv(reply: FastifyReply, lines: AsyncIterable<string>): FastifyReply {
  return reply.type("text/csv; charset=utf-8").send(Readable.from(lines, { objectMode: false }));
}
