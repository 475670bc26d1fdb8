import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Review } from "@drivesaathi/shared/api/schemas/review";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { RowButton } from "~/components/forms/row-button.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { listQuery, withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Reviews");

export async function loader(visit: LoaderFunctionArgs): Promise<{ reviews: Page<Review> }> {
  await requireStaff(visit, "drivers:manage");
  return { reviews: orThrow(await callService(visit, "listReviews", { input: listQuery(visit.request) })) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  const { id, intent } = await readForm(visit.request);
  const toast = success(
    intent === "hide" ? "Review Hidden" : "Review Shown",
    "The driver's rating has been worked out again.",
  );
  return finishForm(
    await callService(visit, "setReviewHidden", { id: id ?? "", input: { hidden: intent === "hide" } }),
    {
      next: { to: withQuery("/admin/reviews", visit.request), toast },
      failed: "Nothing was changed.",
    },
  );
}

const COLUMNS: Record<string, (review: Review) => ReactNode> = {
  Driver: (review) => review.driverName,
  Stars: (review) => <span className="unbroken">{`${review.stars} of 5`}</span>,
  Comment: (review) => (
    <div>
      <p>{review.comment}</p>
      <p className="muted">{`${review.authorName || "A customer"} · ${formatDate(review.createdAt)}`}</p>
    </div>
  ),
  Status: ({ hidden }) => <Badge tone={hidden ? "outline" : "success"}>{hidden ? "Hidden" : "Shown"}</Badge>,
  Actions: ({ id, hidden }) => (
    <div className="actions">
      <RowButton id={id} intent={hidden ? "show" : "hide"}>
        {hidden ? "Show" : "Hide"}
      </RowButton>
    </div>
  ),
};

export default function AdminReviews(): ReactNode {
  const { reviews } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Reviews" lead="A hidden review leaves the driver's page and their rating." />
      <FormAlert failure={useActionData<typeof action>()} />
      <SearchForm placeholder="Driver's name" />
      <DataTable list={reviews} noun={["review", "reviews"]} emptyText="No reviews found." columns={COLUMNS} />
    </>
  );
}
