import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { ConfirmDelete } from "~/components/forms/confirm-dialog.tsx";
import { deleteQuery } from "~/server/cms/contact-queries.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
  return finishForm(await deleteQuery(routeId(visit, "queryId")), {
    next: {
      to: withQuery("/admin/contact-queries", visit.request),
      toast: success("Query Deleted", "The message has been removed."),
    },
    failed: "Failed to delete query.",
  });
}

export default function DeleteQuery(): ReactNode {
  return (
    <ConfirmDelete param="queryId" title="Delete Query">
      Are you sure you want to delete this query? This action cannot be undone.
    </ConfirmDelete>
  );
}
