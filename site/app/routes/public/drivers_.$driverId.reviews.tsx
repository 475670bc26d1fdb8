import { Button, Container } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Review } from "@drivesaathi/shared/api/schemas/review";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ReviewList } from "~/components/drivers/review-list.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Count, Pagination } from "~/components/general/pagination.tsx";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { namedPage } from "~/shell/page-meta.ts";

export const meta = namedPage("Reviews");

export async function loader(visit: LoaderFunctionArgs): Promise<{ driver: Driver; reviews: Page<Review> }> {
  const driverId = routeNumber(visit, "driverId");
  const [driver, reviews] = await Promise.all([
    callService(visit, "showDriver", { driverId }),
    callService(visit, "listDriverReviews", { driverId, input: { page: requestedPage(visit.request) } }),
  ]);
  return { driver: orThrow(driver), reviews: orThrow(reviews) };
}

export default function DriverReviews(): ReactNode {
  const { driver, reviews } = useLoaderData<typeof loader>();
  return (
    <Container maxW="48rem" py={{ base: "6", md: "10" }}>
      <PageHeading title={`Reviews of ${driver.name}`} lead={<Count list={reviews} noun="common.reviews" />}>
        <Button asChild>
          <a href={`/book/${driver.id}`}>Book Now</a>
        </Button>
      </PageHeading>
      <ReviewList reviews={reviews.items} />
      <Pagination list={reviews} />
    </Container>
  );
}
