import { Box, Button, Container, Flex, Heading, type SystemStyleObject, Text } from "@chakra-ui/react";
import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { CalendarDays, Clock, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import type { DateRange } from "~/shell/typed-trip.ts";
import { onDark } from "~/theme/system.ts";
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
  "& .offers": { display: "flex", flexWrap: "wrap", gap: "2", mt: "6" },
  "& .offers .badge": { bg: "#ffffff1a", color: "white", py: "1" },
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

function figuresOf({
  count,
  lowestHourlyRatePaise,
  lowestRateHours,
  lowestDailyRatePaise,
  averageRating,
}: DriverSummary): [string, string][] {
  const perHour = lowestRateHours > 1 ? `per hour, ${lowestRateHours}-hour minimum` : "per hour";
  const figures: [string | null, string][] = [
    [lowestHourlyRatePaise === null ? null : `From ${formatRupees(lowestHourlyRatePaise)}`, perHour],
    [lowestDailyRatePaise === null ? null : `From ${formatRupees(lowestDailyRatePaise)}`, "per day"],
    [averageRating === null ? null : `${averageRating.toFixed(1)}/5`, "average rating"],
    [count.toLocaleString("en-IN"), count === 1 ? "driver" : "drivers"],
  ];
  return figures.filter((figure): figure is [string, string] => figure[0] !== null);
}

export function Hero({ summary, dates }: { summary: DriverSummary | null; dates: DateRange }): ReactNode {
  return (
    <Box as="section" css={onDark}>
      <Container css={styles}>
        <hgroup>
          <Heading as="h1" size="2xl">
            Book Professional Drivers On Demand
          </Heading>
          <Text color="brand.onDark" fontSize={{ md: "lg" }} mt={{ base: "2", md: "4" }} maxW="32rem">
            Your car, our driver. Hire by the hour for a day in town, or by the day for the open road.
          </Text>
        </hgroup>
        {summary?.cities.length ? (
          <BookingBox cities={summary.cities} dates={dates} />
        ) : (
          <img src="/images/hero.svg" alt="" width="640" height="440" />
        )}
        <div>
          <Flex wrap="wrap" gap="3">
            <Button asChild variant="outline" size="lg" flex={{ base: "1 1 auto", sm: "none" }} px="4">
              <a href="/drivers">Book a Driver</a>
            </Button>
            <Button asChild variant="outline" size="lg" flex={{ base: "1 1 auto", sm: "none" }} px="4">
              <a href="/how-it-works">How It Works</a>
            </Button>
          </Flex>
          <ul className="offers">
            <li className="badge">
              <Clock /> Hourly Booking
            </li>
            <li className="badge">
              <CalendarDays /> Daily Booking
            </li>
            <li className="badge">
              <MapPin /> Multiple Locations
            </li>
          </ul>
        </div>
        {summary && summary.count > 0 && (
          <ul className="figures">
            {figuresOf(summary).map(([figure, label]) => (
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
