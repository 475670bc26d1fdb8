import type { Language } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { addressIn } from "../../firm/site-address.ts";
import type { Work } from "../../firm/work.ts";
import type { CompanyDocument } from "../booking-facts.ts";
import { documentKindOf } from "./booking-messages.ts";
import type { Draft } from "./draft.ts";

interface NewBooker {
  name: string;
  email: string | null;
  language: Language | null;
  company: string;
}

export const COMPANY_MESSAGES = {
  bookerAdded(work: Work, { name, email, language, company }: NewBooker): Draft[] {
    const subject = phrase("mail.booker.subject", { company });
    const url = addressIn(work, language, "/company");
    const body = [
      phrase("mail.hello", { name }),
      phrase("mail.booker.opening", { company, brand: work.firm.brand, url }),
    ];
    return [{ kind: "booker", recipient: email, language, subject, body }];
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
