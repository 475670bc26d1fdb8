import { listCompanyTrips } from "../../bookings/booking-store.ts";
import { requireOwnCompany } from "../../people/companies/booker-store.ts";
import { requireCompany } from "../../people/companies/company-store.ts";
import type { Customer } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import type { Handlers } from "../../platform/http/serve-api.ts";
import { requireDocument } from "../documents/document-store.ts";
import { printOnLetterhead } from "../documents/print-document.ts";
import { readCompanyStatement, statementCsv } from "./company-statement.ts";
import { pageInvoices } from "./invoice-store.ts";
import { invoiceCompany, invoiceMonth, previewInvoices } from "./make-invoices.ts";
import { listCompanies } from "./owing-store.ts";
import { recordReceipt, refundCompany, reverseReceipt } from "./record-receipt.ts";
import { showCompany } from "./show-company.ts";
import { withdrawInvoice } from "./withdraw-invoice.ts";

const ownId = async ({ db }: Deps, { account }: Customer): Promise<number> => (await requireOwnCompany(db, account)).id;

export const COMPANY_HANDLERS = {
  listCompanies: ({ db, now }, { input }) => listCompanies(db, input, now()),
  showCompany: (deps, { id }) => showCompany(deps, id),
  previewInvoices: (deps, { input }) => previewInvoices(deps, input),
  invoiceMonth: (deps, { actor, input }) => invoiceMonth(deps, actor, input),
  invoiceCompany: async (deps, { actor, id, input }) => (await invoiceCompany(deps, actor, id, input)).invoices[0],
  listInvoices: async ({ db }, { id, input }) => pageInvoices(db, (await requireCompany(db, id)).id, input),
  withdrawInvoice: (deps, { actor, id, partId, input }) => withdrawInvoice(deps, actor, id, partId, input.reason),
  downloadCompanyDocument: async ({ db }, { id, partId }) =>
    printOnLetterhead(db, await requireDocument(db, partId, { companyId: id })),
  recordReceipt: (deps, { actor, id, input }) => recordReceipt(deps, actor, id, input),
  refundCompany: (deps, { actor, id, input }) => refundCompany(deps, actor, id, input),
  reverseReceipt: (deps, { actor, id, partId }) => reverseReceipt(deps, actor, id, partId),
  showCompanyStatement: (deps, { id, input }) => readCompanyStatement(deps, id, input),
  exportCompanyStatement: async (deps, { id, input }) => ({
    content: statementCsv(await readCompanyStatement(deps, id, input)),
  }),

  showOwnCompany: async (deps, { actor }) => showCompany(deps, await ownId(deps, actor)),
  listOwnCompanyTrips: async (deps, { actor, input }) =>
    listCompanyTrips(deps.db, await ownId(deps, actor), input, deps.now()),
  listOwnInvoices: async (deps, { actor, input }) => pageInvoices(deps.db, await ownId(deps, actor), input),
  showOwnStatement: async (deps, { actor, input }) => readCompanyStatement(deps, await ownId(deps, actor), input),
  downloadOwnCompanyDocument: async (deps, { actor, id }) =>
    printOnLetterhead(deps.db, await requireDocument(deps.db, id, { companyId: await ownId(deps, actor) })),
} satisfies Partial<Handlers>;
