import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Work } from "../../firm/work.ts";
import type { CompanyDocument } from "../booking-facts.ts";
import { documentKindOf } from "./booking-messages.ts";
import type { Draft } from "./draft.ts";

export const COMPANY_MESSAGES = {
  bookerAdded(
    { firm, settings }: Work,
    { name, email, company }: { name: string; email: string | null; company: string },
  ): Draft[] {
    const subject = phrase("mail.booker.subject", { company });
    const opening = phrase("mail.booker.opening", { company, brand: firm.brand, url: `${settings.SITE_URL}/company` });
    return [{ kind: "booker", recipient: email, subject, body: [phrase("mail.hello", { name }), opening] }];
  },

  /** A regular's is filed under one of their bookings, so that erasing those finds it, and is in that one's language. */
  companyDocumentIssued(
    _work: Work,
    { company, booking, id, title, number, totalPaise, dueAt }: CompanyDocument,
  ): Draft[] {
    const kind = documentKindOf(title);
    return [
      {
        kind: "document",
        documentId: id,
        ...(company.kind === "regular" && { bookingId: booking.id, language: booking.language }),
        recipient: company.email,
        subject: phrase("mail.company-document.subject", { title: phrase("mail.document.title", { kind }), number }),
        body: [
          phrase("mail.hello", { name: company.name }),
          phrase("mail.document.opening", { kind, totalPaise }),
          dueAt !== undefined && phrase("mail.company-document.due", { dueOn: dueAt }),
        ],
      },
    ];
  },
};
