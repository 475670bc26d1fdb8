import { Stack } from "@chakra-ui/react";
import type { Invoice } from "@drivesaathi/shared/api/schemas/invoice";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyPath, documentLink } from "~/components/finance/company-links.tsx";
import { FocusHere } from "~/components/forms/focus-here.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { countOf } from "../companies/company-words.tsx";
import type { Outcome } from "./invoicing.server.ts";

export function OutcomeNotice({ outcome }: { outcome: Outcome }): ReactNode {
  const { made, alreadyMade, left, names } = outcome;
  const companyOf = (id: number): ReactNode => (
    <Link className="link" to={companyPath(id)}>
      {names[id]}
    </Link>
  );
  const itemOf = ({ id, companyId, number, totalPaise }: Invoice): ReactNode => (
    <li key={id}>
      {companyOf(companyId)}: {formatRupees(totalPaise)}, {documentLink(companyId, id, number)}
    </li>
  );
  return (
    <FocusHere cause={outcome}>
      <Notice tone={left.length > 0 ? "warning" : "info"}>
        <Stack gap="2" css={{ "& ul": { display: "grid", gap: "2", _empty: { display: "none" } } }}>
          <b>{made.length > 0 ? `${countOf(made.length, "invoice")} made:` : "No new invoice was made."}</b>
          <ul>{made.map(itemOf)}</ul>
          {alreadyMade.length > 0 && <b>{`${countOf(alreadyMade.length, "invoice")} had been made already:`}</b>}
          <ul>{alreadyMade.map(itemOf)}</ul>
          {left.length > 0 && <b>Not invoiced:</b>}
          <ul>
            {left.map(({ id, detail }) => (
              <li key={id}>
                {companyOf(id)}: {detail}
              </li>
            ))}
          </ul>
        </Stack>
      </Notice>
    </FocusHere>
  );
}
