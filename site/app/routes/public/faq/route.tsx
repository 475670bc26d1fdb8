import { Box, Button, Container, Flex, type SystemStyleObject } from "@chakra-ui/react";
import type { MetaFunction } from "@remix-run/node";
import { ChevronDown, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { fallbackTitle, publicMeta, rootDataOf } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";
import { questionsOf } from "./questions.ts";

export const meta: MetaFunction = (args) => {
  const root = rootDataOf(args);
  const mainEntity = (root ? questionsOf(root) : []).map(({ question, answer }) => ({
    "@type": "Question",
    name: question,
    acceptedAnswer: { "@type": "Answer", text: answer },
  }));
  return publicMeta(args, { title: fallbackTitle("FAQ"), structuredData: { "@type": "FAQPage", mainEntity } });
};

const styles: SystemStyleObject = {
  layerStyle: "card",
  px: { base: "4", md: "6" },
  "& details + details": { borderTop: "1px solid {colors.line}" },
  "& summary": {
    display: "flex",
    alignItems: "center",
    justifyContent: "space-between",
    gap: "4",
    py: "4",
    fontSize: "lg",
    fontWeight: "600",
    cursor: "pointer",
  },
  "& summary::-webkit-details-marker": { display: "none" },
  "& [open] svg": { rotate: "180deg" },
  "& p": { pb: "5", color: "muted" },
};

export default function Faq(): ReactNode {
  const root = useRootData();
  return (
    <Container maxW="48rem" py={{ base: "8", md: "12" }}>
      <PageHeading title="Frequently Asked Questions" />
      <Box css={styles}>
        {questionsOf(root).map(({ question, answer }) => (
          // Sharing a name makes the browser keep only one open.
          <details key={question} name="faq">
            <summary>
              {question}
              <ChevronDown />
            </summary>
            <p>{answer}</p>
          </details>
        ))}
      </Box>
      <Flex wrap="wrap" align="center" justify="space-between" gap="4" mt="8">
        <p>Not answered here? Write to us.</p>
        <Button asChild>
          <a href={root.firm.email ? `mailto:${root.firm.email}` : "/contact"}>
            <Mail />
            Contact Support
          </a>
        </Button>
      </Flex>
    </Container>
  );
}
