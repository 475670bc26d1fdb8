import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { PostDialog } from "./admin.blog/post-dialog.tsx";
import { submitPost } from "./admin.blog/submit-post.server.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  return submitPost(visit.request);
}

export default function NewPost(): ReactNode {
  return <PostDialog />;
}
