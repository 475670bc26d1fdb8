import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { type ShouldRevalidateFunction, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { fetchManagedPost, type ManagedPost } from "~/server/cms/edit-posts.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeId } from "~/server/route-id.server.ts";
import { PostDialog } from "./admin.blog/post-dialog.tsx";
import { submitPost } from "./admin.blog/submit-post.server.ts";

// Only after warning of someone else's change does the form learn the newer version, so that saving again replaces it.
export const shouldRevalidate: ShouldRevalidateFunction = ({ actionStatus = 409, defaultShouldRevalidate }) =>
  actionStatus === 409 && defaultShouldRevalidate;

export async function loader(visit: LoaderFunctionArgs): Promise<{ post: ManagedPost }> {
  await requireStaff(visit);
  return { post: orThrow(await fetchManagedPost(routeId(visit, "postId"))) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  return submitPost(visit.request, routeId(visit, "postId"));
}

export default function EditPost(): ReactNode {
  const { post } = useLoaderData<typeof loader>();
  return <PostDialog key={post.id} post={post} />;
}
