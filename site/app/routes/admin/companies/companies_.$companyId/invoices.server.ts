import { randomUUID } from "node:crypto";
import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import type { Invoice } from "@drivesaathi/shared/api/schemas/invoice";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { loadCompany } from "../companies/company-page.server.ts";

const LARGEST_PAGE = 100;

export async function loadInvoices(
  visit: LoaderFunctionArgs,
): Promise<{ company: CompanyRecord; invoices: Page<Invoice> }> {
  const { company } = await loadCompany(visit);
  const input = { page: requestedPage(visit.request) };
  return { company, invoices: orThrow(await callService(visit, "listInvoices", { id: company.id, input })) };
}

/** Those with a balance either way, the oldest first. */
export async function listOpen(visit: LoaderFunctionArgs, id: number): Promise<Invoice[]> {
  return orThrow(await callService(visit, "listInvoices", { id, input: { open: true, pageSize: LARGEST_PAGE } })).items;
}

export interface ReceiptForm {
  company: CompanyRecord;
  open: Invoice[];
  today: string;
  requestKey: string;
}

export async function loadReceiptForm(visit: LoaderFunctionArgs): Promise<ReceiptForm> {
  const { company } = await loadCompany(visit);
  return { company, open: await listOpen(visit, company.id), today: toDateField(Date.now()), requestKey: randomUUID() };
}
