import { z } from "zod";
import type { Code, Phrase } from "../../i18n/phrase.ts";

export const phraseSchema: z.ZodType<Phrase> = z
  .object({ code: z.string() as z.ZodType<Code>, values: z.record(z.string(), z.unknown()).optional() })
  .describe("The same as a code of the catalogue, with its values");
