// The file names, headings and their order are the offline tool's.

import { indiaDate } from "@drivesaathi/shared/domain/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { stateName } from "@drivesaathi/shared/domain/states";
import { format } from "date-fns";
import type { Columns } from "../../platform/write-csv.ts";

/** Where, at what rate, and how much before tax. */
export interface Supply {
  placeOfSupply: string;
  percent: number;
  taxablePaise: number;
}

/** An invoice or a note that is reported by itself. Its amounts are never negative. */
export interface Listed extends Supply {
  number: string;
  issuedAt: number;
  name: string;
  gstin: string | null;
  totalPaise: number;
  isCredit: boolean;
}

export interface SacTotal extends Pick<Supply, "percent" | "taxablePaise"> {
  sac: string;
  igstPaise: number;
  cgstPaise: number;
  sgstPaise: number;
}

export interface NumberRun {
  nature: string;
  first: string;
  last: string;
  count: number;
}

export interface Gstr1 {
  b2b: Listed[];
  b2cl: Listed[];
  b2cs: Supply[];
  cdnr: Listed[];
  cdnur: Listed[];
  at: Supply[];
  atadj: Supply[];
  hsnB2b: SacTotal[];
  hsnB2c: SacTotal[];
  docs: NumberRun[];
}

const rupees = (paise: number): number => paise / PAISE_PER_RUPEE;
const blank = (): string => "";
const date = ({ issuedAt }: Listed): string => format(indiaDate(issuedAt), "d-MMM-yy");
const value = ({ totalPaise }: Listed): number => rupees(totalPaise);
const taxable = ({ taxablePaise }: Pick<Supply, "taxablePaise">): number => rupees(taxablePaise);

const PLACE: Columns<Supply> = {
  "Place Of Supply": ({ placeOfSupply }) => `${placeOfSupply}-${stateName(placeOfSupply)}`,
};
const RATE: Columns<Pick<Supply, "percent">> = { Rate: ({ percent }) => percent };
const APPLICABLE = { "Applicable % of Tax Rate": blank };
const CESS = { "Cess Amount": (): number => 0 };
const TAXABLE = { "Taxable Value": taxable, ...CESS };
const E_COMMERCE = { "E-Commerce GSTIN": blank };
const NO_REVERSE_CHARGE = { "Reverse Charge": (): string => "N" };
const regular = (): string => "Regular B2B";

const RECIPIENT: Columns<Listed> = {
  "GSTIN/UIN of Recipient": ({ gstin }) => gstin,
  "Receiver Name": ({ name }) => name,
};
const INVOICE: Columns<Listed> = {
  "Invoice Number": ({ number }) => number,
  "Invoice date": date,
  "Invoice Value": value,
  ...PLACE,
};
const NOTE: Columns<Listed> = {
  "Note Number": ({ number }) => number,
  "Note Date": date,
  "Note Type": ({ isCredit }) => (isCredit ? "C" : "D"),
  ...PLACE,
};
const NOTE_AMOUNTS: Columns<Listed> = { "Note Value": value, ...APPLICABLE, ...RATE, ...TAXABLE };

const HSN: Columns<SacTotal> = {
  HSN: ({ sac }) => sac,
  Description: () => "Hire of drivers",
  UQC: () => "NA",
  "Total Quantity": () => 0,
  "Total Value": (row) => rupees(row.taxablePaise + row.igstPaise + row.cgstPaise + row.sgstPaise),
  "Taxable Value": taxable,
  "Integrated Tax Amount": ({ igstPaise }) => rupees(igstPaise),
  "Central Tax Amount": ({ cgstPaise }) => rupees(cgstPaise),
  "State/UT Tax Amount": ({ sgstPaise }) => rupees(sgstPaise),
  ...CESS,
  ...RATE,
};

export const SHEETS: { [Name in keyof Gstr1]: { file: string; columns: Columns<Gstr1[Name][number]> } } = {
  b2b: {
    file: "b2b,sez,de.csv",
    columns: {
      ...RECIPIENT,
      ...INVOICE,
      ...NO_REVERSE_CHARGE,
      ...APPLICABLE,
      "Invoice Type": regular,
      ...E_COMMERCE,
      ...RATE,
      ...TAXABLE,
    },
  },
  b2cl: { file: "b2cl.csv", columns: { ...INVOICE, ...APPLICABLE, ...RATE, ...TAXABLE, ...E_COMMERCE } },
  b2cs: {
    file: "b2cs.csv",
    columns: { Type: () => "OE", ...PLACE, ...RATE, ...APPLICABLE, ...TAXABLE, ...E_COMMERCE },
  },
  cdnr: {
    file: "cdnr.csv",
    columns: { ...RECIPIENT, ...NOTE, ...NO_REVERSE_CHARGE, "Note Supply Type": regular, ...NOTE_AMOUNTS },
  },
  cdnur: { file: "cdnur.csv", columns: { "UR Type": () => "B2CL", ...NOTE, ...NOTE_AMOUNTS } },
  at: { file: "at.csv", columns: { ...PLACE, ...APPLICABLE, ...RATE, "Gross Advance Received": taxable, ...CESS } },
  atadj: {
    file: "atadj.csv",
    columns: { ...PLACE, ...APPLICABLE, ...RATE, "Gross Advance Adjusted": taxable, ...CESS },
  },
  hsnB2b: { file: "hsn(b2b).csv", columns: HSN },
  hsnB2c: { file: "hsn(b2c).csv", columns: HSN },
  docs: {
    file: "docs.csv",
    columns: {
      "Nature of Document": ({ nature }) => nature,
      "Sr. No. From": ({ first }) => first,
      "Sr. No. To": ({ last }) => last,
      "Total Number": ({ count }) => count,
      // A withdrawn invoice stands, with a credit note against it.
      Cancelled: () => 0,
    },
  },
};
