import { Button, Flex, Heading, Text } from "@chakra-ui/react";
import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import { Form, useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { JobBadge } from "~/components/bookings/booking-labels.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { whatsAppUrl } from "~/components/general/contact-links.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { useRootData } from "~/shell/root-data.ts";

const NEWS_FOR_DRIVER = {
  new: "New job / नई ड्यूटी",
  moved: "Job changed / ड्यूटी में बदलाव",
  cancelled: "Job cancelled / ड्यूटी रद्द",
};

function describeWhen(booking: BookingWithHistory): string {
  const trip = booking.tripType ? ` (${TRIP_TYPE_LABELS[booking.tripType].toLowerCase()})` : "";
  return describeSlot(parseSlot(booking)) + trip;
}

function driversMessage(booking: BookingWithHistory, brand: string): string[] {
  const { jobNews, toTell, jobUrl } = booking;
  const headline = jobNews ? NEWS_FOR_DRIVER[jobNews] : "Job / ड्यूटी";
  return [headline, toTell?.driver.text ?? `Your ${brand} job, ${describeWhen(booking)}:\n${jobUrl}`];
}

function customersMessage(booking: BookingWithHistory, brand: string): string {
  return booking.toTell?.customer.text ?? `Your ${brand} booking, ${describeWhen(booking)}:\n${booking.guestUrl}`;
}

function WhoIsTexted({ booking: { toTell, texts } }: { booking: BookingWithHistory }): ReactNode {
  const [driver, customer] = [toTell?.driver.automatic, toTell?.customer.automatic];
  let words = "Neither side gets texts, so tell them yourself.";
  if (driver) words = "The driver gets texts anyway. The customer does not.";
  if (customer) words = "The customer gets texts anyway. The driver does not.";
  if (driver && customer) words = "Both sides get texts anyway.";
  const hasFailed = texts.some(({ status }) => status === "failed");
  return <Text mb="2">{hasFailed ? `${words} A text has reached nobody.` : words}</Text>;
}

function ShareLinks({ whatsApp, url, whose, page }: Record<"whatsApp" | "url" | "whose" | "page", string>): ReactNode {
  return (
    <>
      <Button asChild size="sm">
        <a href={whatsApp} target="_blank" rel="noreferrer">{`WhatsApp the ${whose}`}</a>
      </Button>
      <Button asChild size="sm" variant="outline">
        <a href={url} target="_blank" rel="noreferrer">
          {page}
        </a>
      </Button>
    </>
  );
}

export function PrivateLinks({ booking }: { booking: BookingWithHistory }): ReactNode {
  const { jobUrl, jobNews, guestUrl } = booking;
  const { brand, texting } = useRootData().firm;
  const hasDeclined = booking.attention === "declined";
  return (
    <>
      <Heading as="h3" size="md" mt="5" mb="2">
        Private Links <JobBadge news={jobNews} />
      </Heading>
      {texting && <WhoIsTexted booking={booking} />}
      <Flex wrap="wrap" gap="2" mb="2">
        {jobUrl && (
          <ShareLinks
            whose="Driver"
            page="Job Page"
            url={jobUrl}
            whatsApp={whatsAppUrl(booking.driverPhone, ...driversMessage(booking, brand))}
          />
        )}
        {(jobNews || hasDeclined) && (
          <Form method="post" replace preventScrollReset>
            <input type="hidden" name="revision" value={booking.revision} />
            <SubmitButton size="sm" variant="outline" busyLabel="Saving...">
              {hasDeclined ? "Driver Will Come After All" : "Driver Has Been Told"}
            </SubmitButton>
          </Form>
        )}
      </Flex>
      <Flex wrap="wrap" gap="2">
        <ShareLinks
          whose="Customer"
          page="Customer's Page"
          url={guestUrl}
          whatsApp={whatsAppUrl(booking.contactPhone, customersMessage(booking, brand))}
        />
      </Flex>
      <FormAlert failure={useActionData<FormFailure>()} />
    </>
  );
}
