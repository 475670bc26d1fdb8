import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BlockOf } from "@drivesaathi/shared/pages/page";
import type { ReactNode } from "react";
import { Stars, starsStyles } from "~/components/drivers/stars.tsx";
import { useSay } from "~/shell/use-say.ts";
import { Section } from "./section.tsx";

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { md: "repeat(3, 1fr)" },
  gap: "5",
  "& figure": { layerStyle: "card", display: "flex", flexDirection: "column", gap: "3", p: "6" },
  ...starsStyles,
  "& blockquote": { flex: 1, fontSize: "lg" },
};

export function Testimonials({ heading, lead, items, white }: BlockOf<"testimonials"> & { white: boolean }): ReactNode {
  const say = useSay();
  const areSamples = items.every(({ sample }) => sample);
  return (
    <Section title={heading} lead={areSamples ? say(phrase("block.samples")) : lead} white={white}>
      <Box css={styles}>
        {items.map(({ stars, quote, source, sample }) => (
          <figure key={quote}>
            <Stars count={stars} />
            <blockquote>{`“${quote}”`}</blockquote>
            <figcaption className="muted">
              {sample && <span className="badge">{say(phrase("block.sample"))}</span>} {source}
            </figcaption>
          </figure>
        ))}
      </Box>
    </Section>
  );
}
