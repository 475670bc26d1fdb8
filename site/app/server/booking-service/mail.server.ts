import { type ContactReceipt, type Mail, mailPageSchema } from "@drivesaathi/shared/schemas/mail";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { Reply } from "../reply.server.ts";
import type { Visit } from "../visit.server.ts";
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
