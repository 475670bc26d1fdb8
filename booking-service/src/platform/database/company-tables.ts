import type { CompanyKind } from "@drivesaathi/shared/api/schemas/company";
import type { DIRECT_METHODS } from "@drivesaathi/shared/domain/ledger";
import type { Generated } from "kysely";

/** Whoever is invoiced by the month. A regular who pays that way is kept as a company of one. */
export interface CompaniesTable {
  id: Generated<number>;
  kind: CompanyKind;
  /** What no two may share: a company's name and GSTIN, or a regular's number. */
  identity: string;
  name: string;
  gstin: string | null;
  address: string | null;
  state: string | null;
  email: string | null;
  /** Only a regular's. */
  phone: string | null;
  discountPercent: Generated<number>;
  tariffsJson: Generated<string>;
  creditDays: number;
  creditLimitPaise: number | null;
  searchText: string;
}

/** Where a month's invoice stands. Its id is its document's. The amounts are running totals, changed under `lockBooks`. */
export interface InvoicesTable {
  id: number;
  companyId: number;
  month: string;
  number: string;
  /** As it is printed. */
  buyerName: string;
  trips: number;
  issuedAt: number;
  /** The midnight that begins its last day of credit. */
  dueAt: number;
  /** As it was issued. */
  totalPaise: number;
  /** With the notes against it. */
  billedPaise: number;
  /** Payments and TDS, less refunds. */
  settledPaise: Generated<number>;
  withdrawn: Generated<0 | 1>;
}

/** Money from a company, or back to it. Its entries say which invoices it went to. */
export interface ReceiptsTable {
  id: Generated<number>;
  companyId: number;
  kind: "payment" | "refund";
  amountPaise: number;
  tdsPaise: number;
  method: (typeof DIRECT_METHODS)[number];
  reference: string;
  receivedOn: string;
  requestKey: string;
  /** Its date in the books, which is later than `receivedOn` if that month was locked. */
  at: number;
  reversedAt: number | null;
}

export interface CompanyTables {
  companies: CompaniesTable;
  /** `contact` is an email or a mobile number. A login books for the company once it has proved it. */
  bookers: { id: Generated<number>; companyId: number; name: string; contact: string };
  invoices: InvoicesTable;
  receipts: ReceiptsTable;
}
