import { Button, Container, Text } from "@chakra-ui/react";
import type { OwnBookings } from "@drivesaathi/shared/api/schemas/booking";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { CalendarPlus } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { PageError } from "~/components/general/page-error.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Count, Pagination } from "~/components/general/pagination.tsx";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure } from "~/shell/toast-message.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";
import { BookingCards } from "./booking-cards.tsx";

export const handle = HYDRATE;
export const meta = privateMeta(phrase("common.my_bookings"));

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ bookings: OwnBookings; now: number } & PageMessages> {
  await requireAccount(visit);
  return {
    bookings: orThrow(
      await callService(visit, "listOwnBookings", {
        input: { page: requestedPage(visit.request), pageSize: 12, grouped: true },
      }),
    ),
    now: Date.now(),
    ...pageMessages("my_bookings", "trip_facts", "trip_form.type_name", "series", "credit"),
  };
}

export const shouldRevalidate = keepPageOnOutage;

export default function MyBookings(): ReactNode {
  const { bookings, now } = useLoaderData<typeof loader>();
  const say = useSay();
  return (
    <Container py={{ base: "6", md: "10" }}>
      <PageHeading title={say(phrase("common.my_bookings"))}>
        {bookings.company && (
          <Button asChild variant="outline">
            <Link to="/company">{say(phrase("credit.company_trips", bookings.company))}</Link>
          </Button>
        )}
        <Button asChild>
          <Link to="/drivers">{say(phrase("my_bookings.book"))}</Link>
        </Button>
      </PageHeading>
      {bookings.total === 0 ? (
        <EmptyState
          icon={CalendarPlus}
          title={say(phrase("my_bookings.none"))}
          description={say(phrase("my_bookings.none_lead"))}
        >
          <Button asChild variant="surface">
            <Link to="/drivers">{say(phrase("common.find_drivers"))}</Link>
          </Button>
        </EmptyState>
      ) : (
        <>
          <Text className="muted" mb="3">
            <Count list={bookings} noun="common.bookings" />
          </Text>
          <BookingCards bookings={bookings.items} now={now} />
          <Pagination list={bookings} />
        </>
      )}
      <Outlet />
    </Container>
  );
}

export function ErrorBoundary(): ReactNode {
  const say = useSay();
  return (
    <PageError
      toast={failure(say(phrase("common.no_bookings_loaded")), say(phrase("common.no_bookings_loaded_lead")))}
    />
  );
}
