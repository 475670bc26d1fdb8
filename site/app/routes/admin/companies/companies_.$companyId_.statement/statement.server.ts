import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { CompanyStatement } from "@drivesaathi/shared/api/schemas/invoice";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { applyFilters } from "~/server/http/apply-filters.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { loadCompany } from "../companies/company-page.server.ts";

export interface StatementOfCompany {
  company: CompanyRecord;
  statement: CompanyStatement;
  fieldErrors: FieldErrors;
}

export async function loadCompanyStatement(visit: LoaderFunctionArgs): Promise<StatementOfCompany> {
  const { company } = await loadCompany(visit);
  const { found, fieldErrors } = await applyFilters(readQuery(visit.request), ({ from, to }) =>
    callService(visit, "showCompanyStatement", { id: company.id, input: { from, to } }),
  );
  return { company, statement: found, fieldErrors };
}
