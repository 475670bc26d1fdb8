import { Box, Button, Container, Heading, Text } from "@chakra-ui/react";
import type { FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import { BadgeCheck, House, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Point } from "~/components/general/section.tsx";
import { Features, Section, Steps } from "~/components/general/section.tsx";
import { namedPage } from "~/shell/page-meta.ts";
import { howYouPay } from "~/shell/payment-words.ts";
import { useRootData } from "~/shell/root-data.ts";
import { onDark } from "~/theme/system.ts";

export const meta = namedPage("How It Works");

const stepsOf = (firm: FirmRecord): Point[] => [
  {
    title: "Find Your Driver",
    text: firm.hasTariffs
      ? "Choose your city and your kind of car, then pick a driver or leave it to us. Where we have a tariff, all cost the same."
      : "Choose your city and your kind of car, then compare experience, languages, ratings and rates.",
  },
  {
    title: "Select Date & Time",
    text: "Take 1 to 12 hours or 1 to 7 days. The form shows when the driver is busy, and what it will cost.",
  },
  {
    title: "Secure Your Booking",
    text: `Login and confirm, and that time is yours. ${howYouPay(firm)}`,
  },
  {
    title: "Enjoy Your Ride",
    text: "The driver meets you at your car, and starts the trip with the code on your booking.",
  },
];

const REASONS = [
  {
    icon: House,
    title: "Convenience",
    text: "Book from your phone up to a year ahead. The driver comes to wherever the car is parked.",
  },
  {
    icon: BadgeCheck,
    title: "Professionalism",
    text: "Each profile tells you how long that person has driven, and which vehicles they handle.",
  },
  {
    icon: ShieldCheck,
    title: "Safety & Reliability",
    text: "You know who is coming before the day, and a driver is never booked for two trips at once.",
  },
];

export default function HowItWorks(): ReactNode {
  const { firm } = useRootData();
  return (
    <>
      <Box as="section" css={onDark} py={{ base: "12", md: "20" }}>
        <Container>
          <Heading as="h1" size="2xl">
            How It Works
          </Heading>
          <Text color="brand.onDark" fontSize="lg" mt="4" mb="6" maxW="36rem">
            We are not a taxi service. You bring the car, and we bring someone who drives for a living.
          </Text>
          <Button asChild variant="surface" size="lg">
            <a href="/drivers">Find a Driver Now</a>
          </Button>
        </Container>
      </Box>
      <Section title="From Search to Passenger Seat">
        <Steps steps={stepsOf(firm)} />
      </Section>
      <Section white title={`Why Choose ${firm.brand}`}>
        <Features features={REASONS} />
        <Text mt="10" fontSize="lg">
          Still wondering about something?{" "}
          <a className="link" href="/faq">
            Read the FAQ
          </a>
        </Text>
      </Section>
    </>
  );
}
