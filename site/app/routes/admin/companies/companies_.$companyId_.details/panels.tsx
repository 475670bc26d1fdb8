import { Text } from "@chakra-ui/react";
import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import { stateName } from "@drivesaathi/shared/domain/states";
import type { ReactNode } from "react";
import { Badge } from "~/components/general/badge.tsx";
import { emailLink, phoneLink } from "~/components/general/contact-links.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Facts } from "~/components/general/facts.tsx";
import { Panel } from "~/components/general/panel.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { describeCredit } from "../companies/company-words.tsx";

interface Props {
  company: CompanyRecord;
}

export function TermsPanel({ company }: Props): ReactNode {
  const { gstin, address, state, email, phone, discountPercent, removable } = company;
  return (
    <Panel title="Details and Terms">
      <Facts
        facts={{
          GSTIN: gstin ?? "None",
          Address: address ?? "Not given",
          State: !gstin && state && stateName(state),
          Email: emailLink(email) ?? "None, so invoices are not mailed",
          Mobile: phoneLink(phone),
          Discount: discountPercent > 0 && `${discountPercent}% off the fare`,
          Credit: describeCredit(company),
        }}
      />
      <div className="buttons">
        <DialogLink to="edit">Edit Details</DialogLink>
        {removable && <DialogLink to="remove">Remove Company</DialogLink>}
      </div>
    </Panel>
  );
}

export function BookersPanel({ company: { bookers } }: Props): ReactNode {
  const { siteUrl } = useRootData();
  return (
    <Panel title="Bookers">
      <p className="muted">
        {`A booker logs in with the email or number given here. At ${new URL("/company", siteUrl)} they book on credit, and see all of the company's trips and invoices.`}
      </p>
      {bookers.length === 0 && <Text mt="3">No bookers yet, so only staff can book for it.</Text>}
      <ul>
        {bookers.map(({ id, name, contact, hasLogin }) => (
          <li key={id}>
            <div>
              <p>{name}</p>
              <p className="muted">{contact}</p>
              <Badge tone={hasLogin ? "success" : "warning"}>
                {hasLogin ? "Can book" : "Yet to log in and confirm it"}
              </Badge>
            </div>
            <div className="buttons">
              <DialogLink to={`bookers/${id}/remove`} aria-label={`Remove ${name}`}>
                Remove
              </DialogLink>
            </div>
          </li>
        ))}
      </ul>
      <div className="buttons">
        <DialogLink to="bookers/new">Add Booker</DialogLink>
      </div>
    </Panel>
  );
}
