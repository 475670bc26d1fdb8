import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import XmlBuilder from "fast-xml-builder";
import type { Db } from "../../platform/database/tables.ts";
import { streamDocuments, streamEntries } from "../finance/finance-store.ts";
import { listReceiptEntriesIn, readLedgers } from "./tally-store.ts";
import { documentVoucher, entryVoucher, type Line, receiptVouchers, type Voucher } from "./to-vouchers.ts";

const builder = new XmlBuilder({ ignoreAttributes: false, attributeNamePrefix: "@", format: true });

/** XML has no way to write these, and one of them would spoil the whole file. */
const NOT_IN_XML = /[\p{Cc}\ufffe\uffff]/gu;
const asText = (text: string): string => text.replace(NOT_IN_XML, " ");

function toElement({ ledger, paise, bill }: Line): object {
  const AMOUNT = (paise / PAISE_PER_RUPEE).toFixed(2);
  return {
    LEDGERNAME: asText(ledger),
    ISDEEMEDPOSITIVE: paise < 0 ? "Yes" : "No",
    AMOUNT,
    "BILLALLOCATIONS.LIST": bill && { NAME: bill.number, BILLTYPE: bill.isNew ? "New Ref" : "Agst Ref", AMOUNT },
  };
}

function toMessage({ type, number, at, narration, lines }: Voucher): object {
  // Tally expects a receipt and a credit note to begin with their credits, and the rest with their debits.
  const firstSign = type === "Receipt" || type === "Credit Note" ? 1 : -1;
  const onSide = (sign: number): Line[] => lines.filter(({ paise }) => Math.sign(paise) === sign);
  return {
    VOUCHER: {
      "@REMOTEID": `drivesaathi-${number.replaceAll("/", "-")}`,
      "@VCHTYPE": type,
      "@ACTION": "Create",
      DATE: toDateField(at).replaceAll("-", ""),
      VOUCHERTYPENAME: type,
      VOUCHERNUMBER: number,
      NARRATION: asText(narration.filter(Boolean).join(", ")),
      "ALLLEDGERENTRIES.LIST": [...onSide(firstSign), ...onSide(-firstSign)].map(toElement),
    },
  };
}

function write(vouchers: (Voucher | undefined)[]): string {
  return builder.build({ TALLYMESSAGE: vouchers.flatMap((voucher) => (voucher ? toMessage(voucher) : [])) });
}

/** Invoices come before the receipts that name them. */
export async function* exportTally(db: Db, month: Slot): AsyncGenerator<string> {
  const ledgers = await readLedgers(db);
  const STATICVARIABLES = ledgers.tallyCompany ? { SVCURRENTCOMPANY: asText(ledgers.tallyCompany) } : undefined;
  yield `<?xml version="1.0" encoding="UTF-8"?>
<ENVELOPE>
<HEADER><TALLYREQUEST>Import Data</TALLYREQUEST></HEADER>
<BODY><IMPORTDATA>
${builder.build({ REQUESTDESC: { REPORTNAME: "Vouchers", STATICVARIABLES } })}<REQUESTDATA>
`;
  for await (const batch of streamDocuments(db, month)) {
    yield write(batch.map((document) => documentVoucher(ledgers, document)));
    await letOthersRun();
  }
  for await (const batch of streamEntries(db, month)) {
    yield write(batch.map((entry) => entryVoucher(ledgers, entry)));
    await letOthersRun();
  }
  yield write(receiptVouchers(ledgers, await listReceiptEntriesIn(db, month)));
  yield "</REQUESTDATA>\n</IMPORTDATA></BODY>\n</ENVELOPE>\n";
}
