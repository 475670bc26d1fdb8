import type { Block, ContentPage } from "@drivesaathi/shared/pages/page";
import { z } from "zod";
import { text } from "./envelopes.server.ts";

// A draft may have any field empty, and has to be shown in a preview all the same.

const flag = z.boolean().nullish().transform(Boolean);

function list<Shape extends z.ZodRawShape>(shape: Shape): z.ZodDefault<z.ZodArray<z.ZodObject<Shape>>> {
  return z.array(z.object(shape)).default([]);
}

function block<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ __component: z.ZodLiteral<`blocks.${Name}`> } & Shape> {
  return z.object({ __component: z.literal<`blocks.${Name}`>(`blocks.${name}`), ...shape });
}

const headed = { heading: text, lead: text };
const link = { label: text, link: text };
const point = { title: text, text };
const image = z.object({ url: z.string(), alternativeText: text, width: z.int(), height: z.int() });
const testimonial = { stars: z.int().catch(5), quote: text, source: text, sample: flag };

const blockSchema: z.ZodType<Block> = z.discriminatedUnion("__component", [
  block("hero", { heading: text, text, buttons: list(link), badges: list({ icon: text, label: text }), booking: flag }),
  block("text", { content: text, contacts: flag }),
  block("image", { image: image.nullable().catch(null), caption: text }),
  block("features", { ...headed, items: list({ ...point, icon: text }), note: text }),
  block("steps", { ...headed, items: list(point) }),
  block("testimonials", { ...headed, items: list(testimonial) }),
  block("faq", { heading: text, items: list({ question: text, answer: text }), prompt: text, label: text }),
  block("tariff", { city: text }),
  block("booking", { city: text }),
  block("action", { heading: text, text, ...link }),
]);

/** One language of one page. */
export interface StoredPage extends ContentPage {
  documentId: string;
  locale: string;
}

export const pageSchema: z.ZodType<StoredPage> = z.object({
  documentId: z.string(),
  locale: z.string(),
  path: text,
  title: text,
  heading: text,
  lead: text,
  searchTitle: text,
  searchDescription: text,
  inMenu: flag,
  inFooter: flag,
  blocks: z.array(blockSchema).default([]),
});

export const footersSchema = z
  .object({ data: z.array(z.object({ documentId: z.string(), locale: z.string(), text })) })
  .transform(({ data }) => data);
export type StoredFooter = z.infer<typeof footersSchema>[number];
