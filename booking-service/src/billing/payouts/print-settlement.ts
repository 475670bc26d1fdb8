import { readLetterhead } from "../../firm/brand/brand-store.ts";
import { opaqueLogo } from "../../firm/brand/opaque-logo.ts";
import { readFirm } from "../../firm/firm-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { printInChildProcess } from "../documents/print-in-child-process.ts";
import { requireCovered } from "./payout-store.ts";

export async function printSettlement(db: Db, id: number): Promise<{ filename: string; content: Buffer }> {
  const covered = await requireCovered(db, id);
  const { legalName, brand } = await readFirm(db);
  const letterhead = await readLetterhead(db);
  const logo = await opaqueLogo(db, letterhead);
  const statement = { ...covered, firmName: legalName || brand, colour: letterhead.colour };
  return {
    filename: `statement-${id}.pdf`,
    content: await printInChildProcess({ kind: "statement", statement, logo }),
  };
}
