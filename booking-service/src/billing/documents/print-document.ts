import { opaqueLogo } from "../../firm/brand/opaque-logo.ts";
import type { PrintDocument } from "../../messages/mail/send-mail.ts";
import type { Db } from "../../platform/database/tables.ts";
import { type Issued, requireDocument } from "./document-store.ts";
import { printInChildProcess } from "./print-in-child-process.ts";

export async function printOnLetterhead(db: Db, document: Issued): ReturnType<PrintDocument> {
  const logo = document.letterhead && (await opaqueLogo(db, document.letterhead));
  const content = await printInChildProcess({ kind: "document", document, logo });
  return { filename: `${document.number.replaceAll("/", "-")}.pdf`, content };
}

export const printIssuedDocument: PrintDocument = async (db, id) =>
  printOnLetterhead(db, await requireDocument(db, id));
