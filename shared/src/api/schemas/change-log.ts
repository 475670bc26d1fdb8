import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { STAFF_ROLES } from "../../domain/permissions.ts";
import { complaint, instant, line } from "./fields.ts";
import { pageOf, pagingSchema } from "./paging.ts";

export const LOG_TOPICS = ["settings", "rates", "roles", "money", "customers"] as const;
export type LogTopic = (typeof LOG_TOPICS)[number];

export const logQuerySchema = pagingSchema.extend({
  topic: z.enum(LOG_TOPICS, complaint("field.from_list")).optional(),
  search: line(MAX_LENGTH.search).optional().describe("Part of the name or email of whoever made the change"),
});
export type LogQuery = z.infer<typeof logQuerySchema>;

const loggedChangeSchema = z.object({
  id: z.int(),
  at: instant,
  topic: z.enum(LOG_TOPICS),
  actorName: z.string(),
  actedAs: z.enum(STAFF_ROLES),
  summary: z.string(),
  details: z.array(z.string()),
  bookingId: z.uuid().nullable(),
});
export type LoggedChange = z.infer<typeof loggedChangeSchema>;

export const logPageSchema = pageOf(loggedChangeSchema);
