import type { CompanyTerms } from "@drivesaathi/shared/api/schemas/company";
import type { Visit } from "~/server/http/visit.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** Those that staff can put a trip down to. A firm with none is shown nothing about companies. */
export async function companyChoices(visit: Visit): Promise<CompanyTerms[]> {
  return orThrow(await callService(visit, "listCompanyChoices")).items;
}
