import type { FirmProfile } from "@drivesaathi/shared/api/schemas/firm";
import { profileOf } from "../firm/firm-profile.ts";
import { readFirm } from "../firm/firm-store.ts";
import type { Db } from "../platform/database/tables.ts";
import { bookingPath } from "../platform/private-links.ts";
import type { ServiceSettings } from "../platform/settings.ts";

/** What every mail needs to know about its sender. */
export interface Letterhead {
  firm: FirmProfile;
  siteUrl: string;
  /** Where notices for the firm go. */
  deskEmail: string;
  /** A booking's page, for its account or for a guest. */
  pathTo: (bookingId: string, forGuest: boolean) => string;
}

export async function readLetterhead(db: Db, settings: ServiceSettings): Promise<Letterhead> {
  const firm = profileOf(await readFirm(db), settings);
  return {
    firm,
    siteUrl: settings.SITE_URL,
    deskEmail: firm.email ?? settings.ADMIN_EMAIL,
    pathTo: (bookingId, forGuest) => bookingPath(settings, bookingId, forGuest),
  };
}

/** Mail is plain text, so nothing that a user typed can become markup. */
export function compose({ firm }: Letterhead, ...paragraphs: (string | false | null)[]): string {
  const signature = [firm.brand, firm.phone, firm.email, firm.address].filter(Boolean).join("\n");
  return `${[...paragraphs, `-- \n${signature}`].filter(Boolean).join("\n\n")}\n`;
}
