import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { Stars, starsStyles } from "~/components/drivers/stars.tsx";
import { Section } from "~/components/general/section.tsx";

const SAMPLES = [
  { rating: 5, trip: "Day trip from Delhi", text: "Agra and back in our own car, and I slept the whole way home." },
  {
    rating: 5,
    trip: "Hospital visit in Mumbai",
    text: "I booked three hours for my parents from another city. He waited, parked and brought them back.",
  },
  {
    rating: 4,
    trip: "Weekend in Coorg",
    text: "Careful on the ghat roads, and the price was the one on the screen. We set off ten minutes late.",
  },
];

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { md: "repeat(3, 1fr)" },
  gap: "5",
  "& figure": { layerStyle: "card", display: "flex", flexDirection: "column", gap: "3", p: "6" },
  ...starsStyles,
  "& blockquote": { flex: 1, fontSize: "lg" },
};

export function Testimonials(): ReactNode {
  return (
    <Section title="Trips We Are Made For" lead="These testimonials are samples, not reviews from real customers.">
      <Box css={styles}>
        {SAMPLES.map(({ rating, trip, text }) => (
          <figure key={trip}>
            <Stars count={rating} />
            <blockquote>{`“${text}”`}</blockquote>
            <figcaption className="muted">
              <span className="badge">Sample</span> {trip}
            </figcaption>
          </figure>
        ))}
      </Box>
    </Section>
  );
}
