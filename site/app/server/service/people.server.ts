import {
  type Account,
  accountPageSchema,
  type Removal,
  removalSchema,
  type StaffMember,
  type StrapiAccess,
  staffPageSchema,
  strapiAccessSchema,
} from "@drivesaathi/shared/api/schemas/account";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService, type Done, doneSchema } from "./call.server.ts";

export function listCustomers(visit: Visit, query: object): Promise<Reply<Page<Account>>> {
  return callService(visit, "GET", "admin/customers", accountPageSchema, query);
}

export function setBlocked(visit: Visit, id: string, blocked: boolean): Promise<Reply<Done>> {
  return callService(visit, "PUT", `admin/customers/${id}/blocked`, doneSchema, { blocked });
}

export function listStaff(visit: Visit, query: object): Promise<Reply<Page<StaffMember>>> {
  return callService(visit, "GET", "admin/staff", staffPageSchema, query);
}

export function inviteColleague(visit: Visit, fields: Fields): Promise<Reply<Done>> {
  return callService(visit, "POST", "admin/staff", doneSchema, fields);
}

export function removeColleague(visit: Visit, id: string): Promise<Reply<Removal>> {
  return callService(visit, "DELETE", `admin/staff/${id}`, removalSchema);
}

export function fetchStrapiAccess(visit: Visit): Promise<Reply<StrapiAccess>> {
  return callService(visit, "GET", "admin/strapi-access", strapiAccessSchema);
}
