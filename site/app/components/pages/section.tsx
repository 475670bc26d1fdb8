import { Box, Container, Heading, type SystemStyleObject, Text } from "@chakra-ui/react";
import type { Point } from "@drivesaathi/shared/pages/page";
import type { ReactNode } from "react";
import { BlockIcon } from "./block-icon.tsx";

/** A full-width band of a content page. */
export function Section({
  title,
  lead,
  white,
  children,
}: {
  title: string;
  lead?: string;
  white?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Box as="section" bg={white ? "white" : undefined} py={{ base: "12", md: "20" }}>
      <Container>
        <Box maxW="42rem" mb={{ base: "6", md: "10" }}>
          <Heading>{title}</Heading>
          {lead && (
            <Text color="muted" fontSize="lg" mt="3">
              {lead}
            </Text>
          )}
        </Box>
        {children}
      </Container>
    </Box>
  );
}

const pointStyles: SystemStyleObject = {
  display: "grid",
  gap: { base: "6", md: "8" },
  "& li": {
    display: "grid",
    gridTemplateColumns: { base: "auto 1fr", md: "1fr" },
    columnGap: "4",
    alignContent: "start",
  },
  "& .mark": {
    gridRow: { base: "span 2", md: "auto" },
    display: "grid",
    placeItems: "center",
    boxSize: "3rem",
    mb: "3",
    borderRadius: "md",
    fontSize: "xl",
    fontWeight: "800",
    bg: "brand.soft",
    color: "brand.link",
  },
  "& h3": { fontSize: "lg", fontWeight: "700", mb: "1" },
  "& p": { color: "muted" },
};

export function Features({ features }: { features: (Point & { icon: string })[] }): ReactNode {
  return (
    <Box as="ul" css={pointStyles} gridTemplateColumns={{ md: "repeat(3, 1fr)" }}>
      {features.map(({ icon, title, text }) => (
        <li key={title}>
          <span className="mark">
            <BlockIcon name={icon} />
          </span>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </Box>
  );
}

const stepStyles: SystemStyleObject = {
  "& li .mark": { borderRadius: "full", bg: "accent.solid", color: "brand.deep" },
};

export function Steps({ steps }: { steps: Point[] }): ReactNode {
  return (
    <Box as="ol" css={[pointStyles, stepStyles]} gridTemplateColumns={{ md: "repeat(4, 1fr)" }}>
      {steps.map(({ title, text }, index) => (
        <li key={title}>
          <span className="mark" aria-hidden>
            {index + 1}
          </span>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </Box>
  );
}
