import type { Firm } from "@drivesaathi/shared/schemas/firm";
import type { Db } from "../database/tables.ts";
import { readFirm } from "../firm/firm-store.ts";
import type { ServiceSettings } from "../settings.ts";

/** What every mail needs to know about its sender. */
export interface Letterhead {
  firm: Firm;
  siteUrl: string;
  /** Where notices for the firm go. */
  deskEmail: string;
}

export async function readLetterhead(db: Db, { SITE_URL, ADMIN_EMAIL }: ServiceSettings): Promise<Letterhead> {
  const firm = await readFirm(db);
  return { firm, siteUrl: SITE_URL, deskEmail: firm.email ?? ADMIN_EMAIL };
}

/** Mail is plain text, so nothing that a user typed can become markup. */
export function compose({ firm }: Letterhead, ...paragraphs: (string | false | null)[]): string {
  const signature = [firm.brand, firm.phone, firm.email, firm.address].filter(Boolean).join("\n");
  return `${[...paragraphs, `-- \n${signature}`].filter(Boolean).join("\n\n")}\n`;
}
