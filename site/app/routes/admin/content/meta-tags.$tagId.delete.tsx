import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { ConfirmDelete } from "~/components/forms/confirm-dialog.tsx";
import { deleteMetaTag } from "~/server/cms/meta-tags.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
  return finishForm(await deleteMetaTag(routeId(visit, "tagId")), {
    next: {
      to: withQuery("/admin/meta-tags", visit.request),
      toast: success("Meta Tag Deleted", "No page uses those tags now."),
    },
    failed: "Failed to delete meta tag.",
  });
}

export default function DeleteMetaTag(): ReactNode {
  return (
    <ConfirmDelete param="tagId" title="Delete Meta Tag">
      <p>Are you sure you want to delete this meta tag?</p>
      <p className="muted">Any translations are deleted with it.</p>
    </ConfirmDelete>
  );
}
