import { Box, Container } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useRootData } from "~/shell/root-data.ts";
import { emailLink, phoneLink } from "./contact-links.tsx";
import { Facts, factsStyles } from "./facts.tsx";
import { PageHeading } from "./page-heading.tsx";
import { proseStyles } from "./prose.ts";

export function LegalPage({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  const { firm } = useRootData();
  return (
    <Container maxW="48rem" py={{ base: "8", md: "12" }}>
      <PageHeading title={title} lead={lead} />
      <Box css={[proseStyles, factsStyles]}>
        {children}
        <h2>Questions and complaints</h2>
        <p>
          Use the <a href="/contact">contact form</a>, which gives you a ticket number.
        </p>
        <Facts
          facts={{
            Email: emailLink(firm.email),
            Phone: phoneLink(firm.phone),
            Address: firm.address,
            "Grievance officer": firm.grievanceOfficer,
          }}
        />
      </Box>
    </Container>
  );
}
