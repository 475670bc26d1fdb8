import { Box, Button, Container, Flex, Heading, type SystemStyleObject, Text } from "@chakra-ui/react";
import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import type { BlockOf } from "@drivesaathi/shared/pages/page";
import type { ReactNode } from "react";
import type { BlockFacts } from "~/server/pages/show-page.server.ts";
import { useSay } from "~/shell/use-say.ts";
import { onDark } from "~/theme/system.ts";
import { BlockIcon } from "./block-icon.tsx";
import { BookingBox } from "./booking-box.tsx";

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { md: "1.1fr 1fr" },
  alignItems: "center",
  gap: { base: "5", md: "6" },
  columnGap: { md: "16" },
  py: { base: "5", md: "12" },
  "& > :is(form, img)": { gridRow: { md: "span 2" } },
  "& > hgroup": { alignSelf: "end" },
  "& > div": { alignSelf: "start" },
  "& img": { w: "100%", borderRadius: "lg" },
  "& .figures": {
    gridColumn: "1 / -1",
    display: "grid",
    gridTemplateColumns: { base: "1fr 1fr", md: "repeat(4, 1fr)" },
    gap: "5",
    mt: { md: "6" },
    pt: "8",
    borderTop: "1px solid #ffffff26",
    color: "brand.onDark",
    "& b": { display: "block", color: "white", fontSize: { base: "xl", md: "1.75rem" } },
  },
};

const badgeStyles: SystemStyleObject = {
  "& .badge": { bg: "#ffffff1a", color: "white", py: "1", whiteSpace: "normal" },
};

function figuresOf(say: Say, summary: DriverSummary): [string, string][] {
  const { count, lowestHourlyRatePaise, lowestRateHours, lowestDailyRatePaise, averageRating } = summary;
  const from = (ratePaise: number | null): string | null =>
    ratePaise === null ? null : say(phrase("block.from", { ratePaise }));
  const figures: [string | null, string][] = [
    [from(lowestHourlyRatePaise), say(phrase("block.per_hour", { hours: Math.max(1, lowestRateHours) }))],
    [from(lowestDailyRatePaise), say(phrase("block.per_day"))],
    [averageRating === null ? null : `${averageRating.toFixed(1)}/5`, say(phrase("block.rating"))],
    [count.toLocaleString("en-IN"), say(phrase("block.drivers", { count }))],
  ];
  return figures.filter((figure): figure is [string, string] => figure[0] !== null);
}

interface Props extends Omit<BlockOf<"hero">, "__component" | "booking"> {
  level: "h1" | "h2";
}

function Badges({ badges }: Pick<Props, "badges">): ReactNode {
  return (
    badges.length > 0 && (
      <Flex as="ul" wrap="wrap" gap="2" mt="6" css={badgeStyles}>
        {badges.map(({ icon, label }) => (
          <li key={label} className="badge">
            <BlockIcon name={icon} /> {label}
          </li>
        ))}
      </Flex>
    )
  );
}

export function Hero({ level, heading, text, buttons, badges }: Props): ReactNode {
  return (
    <Box as="section" css={onDark} py={{ base: "12", md: "20" }}>
      <Container>
        <Heading as={level} size="2xl">
          {heading}
        </Heading>
        {text && (
          <Text color="brand.onDark" fontSize="lg" mt="4" maxW="36rem">
            {text}
          </Text>
        )}
        {buttons.length > 0 && (
          <Flex wrap="wrap" gap="3" mt="6">
            {buttons.map(({ label, link }, index) => (
              <Button key={label} asChild variant={index === 0 ? "surface" : "outline"} size="lg">
                <a href={link}>{label}</a>
              </Button>
            ))}
          </Flex>
        )}
        <Badges badges={badges} />
      </Container>
    </Box>
  );
}

/** For one city it has no figures, as they are the whole firm's. */
export function BookingHero({
  level,
  heading,
  text,
  buttons,
  badges,
  summary,
  dates,
  city,
}: Props & Pick<BlockFacts, "summary" | "dates"> & { city?: string }): ReactNode {
  const say = useSay();
  return (
    <Box as="section" css={onDark}>
      <Container css={styles}>
        <hgroup>
          <Heading as={level} size="2xl">
            {heading}
          </Heading>
          <Text color="brand.onDark" fontSize={{ md: "lg" }} mt={{ base: "2", md: "4" }} maxW="32rem">
            {text}
          </Text>
        </hgroup>
        {summary?.cities.length ? (
          <BookingBox cities={summary.cities} {...{ dates, city }} />
        ) : (
          <img src="/images/hero.svg" alt="" width="640" height="440" />
        )}
        <div>
          <Flex wrap="wrap" gap="3">
            {buttons.map(({ label, link }) => (
              <Button key={label} asChild variant="outline" size="lg" flex={{ base: "1 1 auto", sm: "none" }} px="4">
                <a href={link}>{label}</a>
              </Button>
            ))}
          </Flex>
          <Badges badges={badges} />
        </div>
        {!city && summary && summary.count > 0 && (
          <ul className="figures">
            {figuresOf(say, summary).map(([figure, label]) => (
              <li key={label}>
                <b>{figure}</b> {label}
              </li>
            ))}
          </ul>
        )}
      </Container>
    </Box>
  );
}
