import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { type Review, reviewPageSchema } from "@drivesaathi/shared/api/schemas/review";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService, type Done, doneSchema } from "./call.server.ts";

export function rateTrip(visit: Visit, bookingId: string, fields: Fields): Promise<Reply<Done>> {
  return callService(visit, "POST", `bookings/${bookingId}/review`, doneSchema, fields);
}

export function listDriverReviews(visit: Visit, driverId: number, query: object): Promise<Reply<Page<Review>>> {
  return callService(visit, "GET", `drivers/${driverId}/reviews`, reviewPageSchema, query);
}

export function listAllReviews(visit: Visit, query: object): Promise<Reply<Page<Review>>> {
  return callService(visit, "GET", "admin/reviews", reviewPageSchema, query);
}

export function setReviewHidden(visit: Visit, id: string, hidden: boolean): Promise<Reply<Done>> {
  return callService(visit, "PUT", `admin/reviews/${id}/hidden`, doneSchema, { hidden });
}
