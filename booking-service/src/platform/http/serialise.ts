import type { FastifySerializerCompiler } from "fastify";
import { z } from "zod";

/**
 * Checks a reply, and drops whatever its schema does not name. The type provider's own does that by encoding, which zod
 * cannot compile. Each is compiled at its first use, to keep the start quick.
 */
export const serialiseWithZod: FastifySerializerCompiler<z.ZodType> = ({ schema }) => {
  let compiled: z.ZodType | undefined;
  return (reply: unknown) => {
    compiled ??= z.compile(schema);
    return JSON.stringify(compiled.parse(reply));
  };
};
