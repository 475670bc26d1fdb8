import { Box, Container } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useRootData } from "~/shell/root-data.ts";
import { PageHeading } from "./page-heading.tsx";
import { proseStyles } from "./prose.ts";

export function LegalPage({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  const { firm } = useRootData();
  return (
    <Container maxW="48rem" py={{ base: "8", md: "12" }}>
      <PageHeading title={title} lead={lead} />
      <Box css={proseStyles}>
        {children}
        <h2>Questions and complaints</h2>
        <p>
          Write to <a href={`mailto:${firm.email}`}>{firm.email}</a>, call {firm.phone}, or use the{" "}
          <a href="/contact">contact form</a>, which gives you a ticket number. Our address is {firm.address}.
        </p>
      </Box>
    </Container>
  );
}
