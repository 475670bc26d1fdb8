// Each file is read by a library that shares no code with the one that wrote it.

import { parse } from "csv-parse/sync";
import JsZip from "jszip";
import { expect } from "vitest";
import { xml2js } from "xml-js";
import { ok, toPaise } from "./money-desk.ts";

/** The zip's bytes, the text of each file, and its rows. Both are by the file's name up to a comma or a dot. */
export async function readGstr1({ url, desk }, month) {
  const headers = { authorization: `Bearer ${desk.token}` };
  const response = await fetch(`${url}/api/v1/admin/finance/gstr1.zip?month=${month}`, { headers });
  expect(response.status).toBe(200);
  const bytes = Buffer.from(await response.arrayBuffer());
  const [texts, sheets] = [{}, {}];
  for (const file of Object.values((await JsZip.loadAsync(bytes, { checkCRC32: true })).files)) {
    const [name] = file.name.split(/[,.]/);
    texts[name] = await file.async("string");
    sheets[name] = parse(texts[name], { columns: true });
  }
  return { bytes, texts, sheets };
}

/** A line's amount is in paise, and as in Tally a debit is negative. It fails unless every voucher balances. */
export async function readTally({ desk }, month) {
  const xml = await ok(desk.get("admin/finance/tally.xml", { month }));
  const { REQUESTDESC, REQUESTDATA } = xml2js(xml, { compact: true }).ENVELOPE.BODY.IMPORTDATA;
  const vouchers = [REQUESTDATA.TALLYMESSAGE ?? []].flat().map(({ VOUCHER }) => {
    const lines = VOUCHER["ALLLEDGERENTRIES.LIST"].map((line) => {
      const paise = toPaise(line.AMOUNT._text);
      expect(line.ISDEEMEDPOSITIVE._text).toBe(paise < 0 ? "Yes" : "No");
      return { ledger: line.LEDGERNAME._text, paise, bill: line["BILLALLOCATIONS.LIST"]?.NAME._text };
    });
    const { REMOTEID: id, VCHTYPE: type } = VOUCHER._attributes;
    expect(
      lines.reduce((sum, { paise }) => sum + paise, 0),
      id,
    ).toBe(0);
    const { VOUCHERNUMBER, DATE, NARRATION } = VOUCHER;
    return { id, type, number: VOUCHERNUMBER._text, date: DATE._text, narration: NARRATION._text, lines };
  });
  return { xml, company: REQUESTDESC.STATICVARIABLES?.SVCURRENTCOMPANY._text, vouchers };
}
