import { type ContactReceipt, type Mail, mailPageSchema } from "@drivesaathi/shared/api/schemas/mail";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService, type Done, doneSchema } from "./call.server.ts";

export function acknowledgeContact(visit: Visit, receipt: ContactReceipt): Promise<Reply<Done>> {
  return callService(visit, "POST", "contact-receipts", doneSchema, receipt, 2000);
}

export function listMail(visit: Visit, query: object): Promise<Reply<Page<Mail>>> {
  return callService(visit, "GET", "admin/mail", mailPageSchema, query);
}

export function retryMail(visit: Visit, id: string): Promise<Reply<Done>> {
  return callService(visit, "POST", `admin/mail/${id}/retry`, doneSchema);
}

export function discardMail(visit: Visit, id: string): Promise<Reply<Done>> {
  return callService(visit, "DELETE", `admin/mail/${id}`, doneSchema);
}
