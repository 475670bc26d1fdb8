import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { instant, line, paragraphs, wholeNumber } from "./fields.ts";
import { pageOf, pagingSchema } from "./paging.ts";

export const ratingSchema = z.object({
  stars: wholeNumber(1, 5),
  comment: paragraphs(MAX_LENGTH.specialRequests).default(""),
});
export type Rating = z.infer<typeof ratingSchema>;

const reviewSchema = z.object({
  id: z.int(),
  stars: z.int(),
  comment: z.string(),
  authorName: z.string().describe("First name only"),
  driverName: z.string(),
  hidden: z.boolean(),
  createdAt: instant,
});
export type Review = z.infer<typeof reviewSchema>;

export const reviewPageSchema = pageOf(reviewSchema);

export const cityReviewsQuerySchema = pagingSchema.extend({ city: line(MAX_LENGTH.name) });
