import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PostDialog } from "~/routes/admin/content/blog/post-dialog.tsx";
import { differences } from "~/routes/admin/content/blog/post-fields.ts";
import { submitPost } from "~/routes/admin/content/blog/submit-post.server.ts";
import { fetchManagedPost, fetchPostVersion, type ManagedPost } from "~/server/cms/edit-posts.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ post: ManagedPost; unpublished: string[] }> {
  await requireStaff(visit, "content:manage");
  const post = orThrow(await fetchManagedPost(routeId(visit, "postId")));
  const published = post.state === "changed" ? orThrow(await fetchPostVersion(post.id, "published")) : post;
  return { post, unpublished: differences(post, published) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
  return submitPost(visit.request, routeId(visit, "postId"));
}

export default function EditPost(): ReactNode {
  const { post, unpublished } = useLoaderData<typeof loader>();
  return <PostDialog key={post.id} post={post} unpublished={unpublished} />;
}
