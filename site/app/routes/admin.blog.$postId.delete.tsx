import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { ConfirmDelete } from "~/components/confirm-dialog.tsx";
import { deletePost } from "~/server/cms/edit-posts.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { withQuery } from "~/server/read-query.server.ts";
import { routeId } from "~/server/route-id.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  return finishForm(await deletePost(routeId(visit, "postId")), {
    next: {
      to: withQuery("/admin/blog", visit.request),
      toast: success("Post Deleted", "It is gone from the site and from Strapi."),
    },
    failed: "Failed to delete post.",
  });
}

export default function DeletePost(): ReactNode {
  return (
    <ConfirmDelete param="postId" title="Delete Post">
      Are you sure you want to delete this post?
    </ConfirmDelete>
  );
}
