import { z } from "zod";

/** A schema for JSON that is still text, so that a body which is not JSON fails as a wrong shape does. */
export function jsonText<Value>(schema: z.ZodType<Value>): z.ZodType<Value, string> {
  return z
    .string()
    .transform((text): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        return undefined;
      }
    })
    .pipe(schema);
}
