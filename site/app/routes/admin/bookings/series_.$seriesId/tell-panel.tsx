import { Button } from "@chakra-ui/react";
import type { Series } from "@drivesaathi/shared/api/schemas/series";
import type { ReactNode } from "react";
import { whatsAppUrl } from "~/components/general/contact-links.tsx";
import { Panel } from "~/components/general/panel.tsx";
import { useRootData } from "~/shell/root-data.ts";

export function TellPanel({ toTell }: Pick<Series, "toTell">): ReactNode {
  const { texting } = useRootData().firm;
  return (
    <Panel title="Tell Them">
      <p className="muted">
        One message for the customer, and one for each driver who has yet to answer or has lost days. If a driver says
        yes by phone, tick Driver Has Been Told in the Details of their first trip.
      </p>
      <ul>
        {toTell.map(({ name, phone, text, automatic }) => (
          <li key={`${phone} ${text}`}>
            <div>
              <p>{name}</p>
              {texting && <p className="muted">{automatic ? "Gets texts anyway." : "Gets no texts."}</p>}
            </div>
            <Button asChild size="sm">
              <a href={whatsAppUrl(phone, text)} target="_blank" rel="noreferrer" aria-label={`WhatsApp ${name}`}>
                WhatsApp
              </a>
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
