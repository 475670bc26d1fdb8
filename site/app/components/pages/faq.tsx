import { Box, Button, Flex, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { BlockOf } from "@drivesaathi/shared/pages/page";
import { ChevronDown, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useRootData } from "~/shell/root-data.ts";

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
    overflowWrap: "anywhere",
  },
  "& summary::-webkit-details-marker": { display: "none" },
  "& [open] svg": { rotate: "180deg" },
  "& p": { pb: "5", color: "muted", whiteSpace: "pre-line" },
};

export function Faq({ heading, items, prompt, label }: BlockOf<"faq">): ReactNode {
  const { email } = useRootData().firm;
  return (
    <div>
      {heading && (
        <Heading size="lg" mb="3">
          {heading}
        </Heading>
      )}
      <Box css={styles}>
        {items.map(({ question, answer }) => (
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
      {(prompt || label) && (
        <Flex wrap="wrap" align="center" justify="space-between" gap="4" mt="8">
          <p>{prompt}</p>
          {label && (
            <Button asChild>
              <PlainLink to={email ? `mailto:${email}` : "/contact"}>
                <Mail />
                {label}
              </PlainLink>
            </Button>
          )}
        </Flex>
      )}
    </div>
  );
}
