import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { ConfirmDelete } from "~/components/forms/confirm-dialog.tsx";
import { deletePost } from "~/server/cms/edit-posts.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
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
      <p>Are you sure you want to delete this post?</p>
      <p className="muted">Any translations are deleted with it.</p>
    </ConfirmDelete>
  );
}
