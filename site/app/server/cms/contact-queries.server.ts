import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import { z } from "zod";
import type { Reply } from "~/server/reply.server.ts";
import { callCms, UNANSWERED } from "./call.server.ts";
import { ADMIN_PAGE_SIZE, matching, one, text } from "./envelopes.server.ts";
import { readAll, readPage } from "./read-pages.server.ts";

export const QUERIES = "/api/contact-queries";

interface ContactMessage {
  name: string;
  email: string;
  message: string;
}

export interface ContactQuery extends ContactMessage {
  id: string;
  ticket: string;
  submittedAt: string | null;
  isRead: boolean;
}

const querySchema: z.ZodType<ContactQuery> = z
  .object({
    documentId: z.string(),
    ticket: text,
    name: text,
    email: text,
    message: text,
    submitted_at: z.string().nullable(),
    is_read: z.boolean().nullable(),
  })
  .transform(({ documentId, submitted_at, is_read, ...plain }) => ({
    ...plain,
    id: documentId,
    submittedAt: submitted_at,
    isRead: is_read === true,
  }));

export function sendContactMessage(message: ContactMessage, clientAddress: string): Promise<Reply<{ ticket: string }>> {
  return callCms("POST", QUERIES, one(z.object({ ticket: z.string() })), { data: message, clientAddress });
}

export function mayHaveArrived(problem: Problem): boolean {
  return problem === UNANSWERED;
}

export function listQueries(search: string | undefined, page: number): Promise<Reply<Page<ContactQuery>>> {
  const filters = matching(search, ["ticket", "name", "email", "message"]);
  return readPage(QUERIES, querySchema, { sort: ["submitted_at:desc", "id:desc"], filters }, page, ADMIN_PAGE_SIZE);
}

export function fetchQuery(id: string): Promise<Reply<ContactQuery>> {
  return callCms("GET", `${QUERIES}/${id}`, one(querySchema));
}

export function markQueryRead(id: string): Promise<Reply<ContactQuery>> {
  return callCms("PUT", `${QUERIES}/${id}`, one(querySchema), { data: { is_read: true } });
}

export function deleteQuery(id: string): Promise<Reply<null>> {
  return callCms("DELETE", `${QUERIES}/${id}`, z.null());
}

export function listQueriesFrom(email: string): Promise<Reply<ContactQuery[]>> {
  return readAll(QUERIES, querySchema, { sort: ["id:asc"], filters: { email } }, Number.POSITIVE_INFINITY);
}
