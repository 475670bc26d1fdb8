import { Button, Flex, Heading } from "@chakra-ui/react";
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

function newsForCustomer({ status, driverName, attention }: BookingWithHistory): string {
  if (status === "cancelled") return "It is cancelled. The details are here:";
  if (status === "completed") return "See your bill and rate the trip here:";
  if (status !== "confirmed") return "Your bill is here:";
  const driver = attention ? "" : `Your driver is ${driverName}. `;
  return `${driver}Your start code and your bill are here, and you can move or cancel:`;
}

function ShareLinks({ whatsApp, url, whose }: { whatsApp: string; url: string; whose: string }): ReactNode {
  return (
    <>
      <Button asChild size="sm">
        <a href={whatsApp} target="_blank" rel="noreferrer">{`WhatsApp the ${whose}`}</a>
      </Button>
      <Button asChild size="sm" variant="outline">
        <a href={url} target="_blank" rel="noreferrer">{`${whose}'s Page`}</a>
      </Button>
    </>
  );
}

export function PrivateLinks({ booking }: { booking: BookingWithHistory }): ReactNode {
  const { jobUrl, jobNews, guestUrl } = booking;
  const { brand } = useRootData().firm;
  const trip = booking.tripType ? ` (${TRIP_TYPE_LABELS[booking.tripType].toLowerCase()})` : "";
  const when = describeSlot(parseSlot(booking)) + trip;
  return (
    <>
      <Heading as="h3" size="md" mt="5" mb="2">
        Private Links <JobBadge news={jobNews} />
      </Heading>
      <Flex wrap="wrap" gap="2" mb="2">
        {jobUrl && (
          <ShareLinks
            whose="Driver"
            url={jobUrl}
            whatsApp={whatsAppUrl(
              booking.driverPhone,
              `${brand}: ${jobNews ? NEWS_FOR_DRIVER[jobNews] : "Job / ड्यूटी"}`,
              when,
              jobUrl,
            )}
          />
        )}
        {jobNews && (
          <Form method="post" replace preventScrollReset>
            <input type="hidden" name="revision" value={booking.revision} />
            <SubmitButton size="sm" variant="outline" busyLabel="Saving...">
              Driver Has Been Told
            </SubmitButton>
          </Form>
        )}
      </Flex>
      <Flex wrap="wrap" gap="2">
        <ShareLinks
          whose="Customer"
          url={guestUrl}
          whatsApp={whatsAppUrl(
            booking.contactPhone,
            `Your ${brand} booking, ${when}. ${newsForCustomer(booking)}`,
            guestUrl,
          )}
        />
      </Flex>
      <FormAlert failure={useActionData<FormFailure>()} />
    </>
  );
}
