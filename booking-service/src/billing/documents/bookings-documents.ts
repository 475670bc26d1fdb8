import { can } from "@drivesaathi/shared/domain/permissions";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { requireCompany } from "../../people/companies/company-store.ts";
import type { Actor } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { type Issued, listDocuments, listNotes, requireDocument } from "./document-store.ts";

/** What a booking's page offers. A company's invoice lists other people's trips, so its passenger does not get it. */
export async function documentsFor(db: Db, actor: Actor, { id, companyId, invoiceId }: BookingRow): Promise<Issued[]> {
  const own = await listDocuments(db, id);
  if (!companyId || !invoiceId) return own;
  if (!can(actor, "finance:manage") && (await requireCompany(db, companyId)).kind !== "regular") return own;
  return [...own, await requireDocument(db, invoiceId), ...(await listNotes(db, { invoiceId, bookingId: id }))];
}
