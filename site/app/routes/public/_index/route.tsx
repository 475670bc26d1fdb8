import { Button, Container, Flex, Heading, Text } from "@chakra-ui/react";
import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import type { FirmProfile } from "@drivesaathi/shared/api/schemas/firm";
import type { LoaderFunctionArgs, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { CalendarCheck, CarFront, Clock, IndianRupee, Languages, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Point } from "~/components/general/section.tsx";
import { Features, Section, Steps } from "~/components/general/section.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { publicMeta, rootDataOf } from "~/shell/page-meta.ts";
import { howYouPay } from "~/shell/payment-words.ts";
import { useRootData } from "~/shell/root-data.ts";
import type { DateRange } from "~/shell/typed-trip.ts";
import { bookableDates } from "~/shell/typed-trip.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { onDark } from "~/theme/system.ts";
import { Hero } from "./hero.tsx";
import { Testimonials } from "./testimonials.tsx";

const FEATURES = [
  {
    icon: CarFront,
    title: "Your own car",
    text: "Keep your seat, your boot and your music. Only the person at the wheel changes.",
  },
  {
    icon: Languages,
    title: "A driver you choose",
    text: "See each driver's experience, languages and the cars they handle before you book.",
  },
  {
    icon: IndianRupee,
    title: "The price up front",
    text: "Rates include tax, and you see the total for your hours before you confirm.",
  },
  {
    icon: Clock,
    title: "An hour or a week",
    text: "Book one hour for an errand, or up to seven days for a road trip.",
  },
  {
    icon: CalendarCheck,
    title: "Time that is really yours",
    text: "Once you book, nobody else can take that driver for those hours.",
  },
  {
    icon: Undo2,
    title: "Plans can change",
    text: "Move or cancel from My Bookings at any time before the trip starts.",
  },
];

const stepsOf = (firm: FirmProfile): Point[] => [
  { title: "Find a Driver", text: "Filter by city, car and price, or by who is free when you need them." },
  { title: "Book Your Time", text: "Pick a date, a start time and how long, and tell us where to meet." },
  { title: "Secure Payment", text: `${howYouPay(firm)} Every trip ends with an itemised bill.` },
  { title: "Enjoy Your Ride", text: "Your driver comes to your car. Hand over the keys and sit back." },
];

export const meta: MetaFunction = (args) => {
  const root = rootDataOf(args);
  return publicMeta(args, {
    structuredData: root && {
      "@type": "LocalBusiness",
      name: root.firm.brand,
      url: root.siteUrl,
      logo: `${root.siteUrl}/images/logo.png`,
      address: root.firm.address || undefined,
      telephone: root.firm.phone || undefined,
      email: root.firm.email ?? undefined,
    },
  });
};

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ summary: DriverSummary | null; dates: DateRange } & PageMessages> {
  return {
    summary: orNull(await currentDriverSummary(visit)),
    dates: bookableDates(Date.now()),
    ...pageMessages("any_driver", "trip_form", "duration"),
  };
}

export default function Home(): ReactNode {
  const { summary, dates } = useLoaderData<typeof loader>();
  const { firm } = useRootData();
  return (
    <>
      <Hero summary={summary} dates={dates} />
      <Section
        title={`Why Choose ${firm.brand}`}
        lead="The comfort of your own car, without the traffic, the parking or the long drive home."
      >
        <Features features={FEATURES} />
      </Section>
      <Section white title="How It Works" lead="Four steps, and the first three take a couple of minutes.">
        <Steps steps={stepsOf(firm)} />
      </Section>
      {summary?.hasSamples && <Testimonials />}
      <Container as="section" py={{ base: "12", md: "20" }} pt={summary?.hasSamples ? "0!" : undefined}>
        <Flex
          css={onDark}
          wrap="wrap"
          align="center"
          justify="space-between"
          gap="6"
          p={{ base: "6", md: "12" }}
          borderRadius="lg"
        >
          <div>
            <Heading>Ready to hand over the keys?</Heading>
            <Text color="brand.onDark" mt="2">
              See who is free in your city, today or months from now.
            </Text>
          </div>
          <Button asChild variant="surface" size="lg">
            <a href="/drivers">Find a Driver Now</a>
          </Button>
        </Flex>
      </Container>
    </>
  );
}
