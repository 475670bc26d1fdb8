import { randomUUID } from "node:crypto";
import { Box, Button, Container, Heading } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Review } from "@drivesaathi/shared/api/schemas/review";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction, TypedResponse } from "@remix-run/node";
import { isRouteErrorResponse, Link, useActionData, useLoaderData, useLocation, useRouteError } from "@remix-run/react";
import { ArrowLeft, UserRoundX } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { DriverProfile, driverProfileStyles } from "~/components/drivers/driver-profile.tsx";
import { ReviewList } from "~/components/drivers/review-list.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { PageError } from "~/components/general/page-error.tsx";
import { busyFrom } from "~/server/bookings/busy-from.server.ts";
import { readTripForm } from "~/server/bookings/login-on-the-way.server.ts";
import { startingTrip } from "~/server/bookings/starting-trip.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { fallbackTitle, publicMeta } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { bookableDates } from "~/shell/typed-trip.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";
import { BookingForm, type Offer } from "./booking-form.tsx";
import { type Outcome, previewBooking, submitBooking } from "./submit-booking.server.ts";

export const handle = HYDRATE;
export const meta: MetaFunction<typeof loader> = (args) =>
  publicMeta(args, {
    title: fallbackTitle(
      args.data
        ? phrase("named_driver.title", { name: args.data.driver.name, city: args.data.driver.city })
        : phrase("common.driver_not_found"),
    ),
  });

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<Offer & PageMessages & { reviews: Page<Review> | null }> {
  const driverId = routeNumber(visit, "driverId");
  const { trip, isRestored } = await startingTrip(visit);
  const [account, driver, reviews, busy] = await Promise.all([
    currentAccount(visit).then(orNull),
    callService(visit, "showDriver", { driverId }).then(orThrow),
    callService(visit, "listDriverReviews", { driverId, input: { pageSize: 3 } }).then(orNull),
    busyFrom(visit, driverId, trip.date),
  ]);

  return {
    driver,
    reviews,
    busy,
    trip: { phone: account?.phone ?? undefined, ...trip },
    isRestored,
    dates: bookableDates(Date.now()),
    requestKey: randomUUID(),
    ...pageMessages("named_driver", "profile", "vehicle", "review", "trip_form", "bill", "billing", "pay"),
  };
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Outcome>> {
  const driverId = routeNumber(visit, "driverId");
  const fields = await readTripForm(visit);
  const isPreview = fields.intent === "preview" || fields.suggestedStart;
  return isPreview ? previewBooking(visit, driverId, fields) : submitBooking(visit, driverId, fields);
}

export const shouldRevalidate = keepPageOnOutage;

/** Goes back if this app put the last page there. Otherwise that page may be the login or another site. */
function goBack(event: MouseEvent): void {
  if (!window.history.state?.idx) return;
  event.preventDefault();
  window.history.back();
}

export default function BookDriver(): ReactNode {
  const offer = useLoaderData<typeof loader>();
  const outcome = useActionData<typeof action>();
  const say = useSay();
  const { key } = useLocation();
  // An answer shows before the location changes. Starting afresh only then would wipe what was typed in between.
  const formKey = outcome ? JSON.stringify(outcome.values) : key;
  return (
    <Container pt={{ base: "1", md: "3" }} pb={{ base: "8", md: "16" }}>
      <Button asChild variant="ghost" mb={{ base: "1", md: "3" }} ml="-0.5rem" px="2">
        <Link to="/drivers" onClick={goBack}>
          <ArrowLeft />
          {say(phrase("named_driver.back"))}
        </Link>
      </Button>
      <Box
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "2fr 3fr" }}
        gridTemplateRows={{ md: "auto 1fr" }}
        gap={{ base: "3", md: "6" }}
        alignItems="start"
      >
        <Box css={[driverProfileStyles, { mdDown: { "& .description": { fontSize: "sm" } } }]}>
          <DriverProfile driver={offer.driver} heading="h1" />
        </Box>
        <BookingForm key={formKey} offer={offer} outcome={outcome} />
        {offer.reviews && offer.reviews.total > 0 && (
          <section>
            <Heading size="lg" mb="3">
              {say(phrase("common.reviews_title"))}
            </Heading>
            <ReviewList reviews={offer.reviews.items} />
            {offer.reviews.total > offer.reviews.items.length && (
              <PlainLink className="link" to={`/drivers/${offer.driver.id}/reviews`}>
                {say(phrase("review.all", { count: offer.reviews.total }))}
              </PlainLink>
            )}
          </section>
        )}
      </Box>
    </Container>
  );
}

export function ErrorBoundary(): ReactNode {
  const say = useSay();
  const error = useRouteError();
  if (!isRouteErrorResponse(error) || error.status !== 404) return <PageError />;
  return (
    <EmptyState
      as="h1"
      icon={UserRoundX}
      title={say(phrase("common.driver_not_found"))}
      description={say(phrase("common.driver_not_found_lead"))}
    >
      <Button asChild>
        <Link to="/drivers">{say(phrase("common.browse_drivers"))}</Link>
      </Button>
    </EmptyState>
  );
}
