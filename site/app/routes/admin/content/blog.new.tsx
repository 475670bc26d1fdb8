import { randomUUID } from "node:crypto";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PostDialog } from "~/routes/admin/content/blog/post-dialog.tsx";
import { submitPost } from "~/routes/admin/content/blog/submit-post.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ requestKey: string }> {
  await requireStaff(visit, "content:manage");
  return { requestKey: randomUUID() };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
  return submitPost(visit.request);
}

export default function NewPost(): ReactNode {
  return <PostDialog {...useLoaderData<typeof loader>()} />;
}
