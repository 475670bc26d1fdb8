import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { MetaTagDialog } from "~/routes/admin/content/meta-tags/meta-tag-dialog.tsx";
import { submitMetaTag } from "~/routes/admin/content/meta-tags/submit-meta-tag.server.ts";
import { fetchMetaTag, type MetaTag } from "~/server/cms/meta-tags.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ tag: MetaTag }> {
  await requireStaff(visit, "content:manage");
  return { tag: orThrow(await fetchMetaTag(routeId(visit, "tagId"))) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
  return submitMetaTag(visit, routeId(visit, "tagId"));
}

export default function EditMetaTag(): ReactNode {
  const { tag } = useLoaderData<typeof loader>();
  return <MetaTagDialog key={tag.id} tag={tag} />;
}
