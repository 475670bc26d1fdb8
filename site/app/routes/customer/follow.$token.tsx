import { Box, Container } from "@chakra-ui/react";
import type { FollowedTrip } from "@drivesaathi/shared/api/schemas/job";
import { parseSlot } from "@drivesaathi/shared/domain/hire";
import { slotPhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FollowChanges, TripProgress } from "~/components/bookings/trip-progress.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export const meta = privateMeta(phrase("progress.follow_title"));

export async function loader(visit: LoaderFunctionArgs): Promise<{ trip: FollowedTrip; token: string } & PageMessages> {
  const token = routeId(visit, "token");
  return { trip: orThrow(await callService(visit, "followTrip", { token })), token, ...pageMessages("progress") };
}

export default function FollowTrip(): ReactNode {
  const { trip, token } = useLoaderData<typeof loader>();
  const say = useSay();
  return (
    <Container maxW="48rem" py={{ base: "6", md: "10" }}>
      <PageHeading title={say(phrase("progress.follow_title"))} lead={say(phrase("progress.follow_lead"))} />
      {trip.step ? (
        <TripProgress step={trip.step} driver={trip.driver} />
      ) : (
        <Notice tone="warning">{say(phrase("progress.called_off"))}</Notice>
      )}
      <Box css={factsStyles} layerStyle="card" p={{ base: "4", md: "6" }} mt="5">
        <Facts
          labelOf={(fact) => say(phrase("progress.fact", { fact }))}
          facts={{
            when: say(slotPhrase(parseSlot(trip))),
            from: trip.pickupLocation,
            to: trip.dropoffLocation,
          }}
        />
      </Box>
      <FollowChanges familyPath={`/follow/${token}`} stamp={trip.stamp} />
    </Container>
  );
}
