import { Button, Container } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Review } from "@drivesaathi/shared/api/schemas/review";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ReviewList } from "~/components/drivers/review-list.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Count, Pagination } from "~/components/general/pagination.tsx";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { namedPage } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export const meta = namedPage(phrase("common.reviews_title"));

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<PageMessages & { driver: Driver; reviews: Page<Review> }> {
  const driverId = routeNumber(visit, "driverId");
  const [driver, reviews] = await Promise.all([
    callService(visit, "showDriver", { driverId }),
    callService(visit, "listDriverReviews", { driverId, input: { page: requestedPage(visit.request) } }),
  ]);
  return { driver: orThrow(driver), reviews: orThrow(reviews), ...pageMessages("review", "profile.book") };
}

export default function DriverReviews(): ReactNode {
  const { driver, reviews } = useLoaderData<typeof loader>();
  const say = useSay();
  return (
    <Container maxW="48rem" py={{ base: "6", md: "10" }}>
      <PageHeading
        title={say(phrase("review.of", { name: driver.name }))}
        lead={<Count list={reviews} noun="common.reviews" />}
      >
        <Button asChild>
          <PlainLink to={`/book/${driver.id}`}>{say(phrase("profile.book"))}</PlainLink>
        </Button>
      </PageHeading>
      <ReviewList reviews={reviews.items} />
      <Pagination list={reviews} />
    </Container>
  );
}
