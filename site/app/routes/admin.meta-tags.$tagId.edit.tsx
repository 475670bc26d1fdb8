import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { fetchMetaTag, type MetaTag } from "~/server/cms/meta-tags.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeId } from "~/server/route-id.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { MetaTagDialog } from "./admin.meta-tags/meta-tag-dialog.tsx";
import { submitMetaTag } from "./admin.meta-tags/submit-meta-tag.server.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ tag: MetaTag }> {
  await requireStaff(visit);
  return { tag: orThrow(await fetchMetaTag(routeId(visit, "tagId"))) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  return submitMetaTag(visit, routeId(visit, "tagId"));
}

export default function EditMetaTag(): ReactNode {
  const { tag } = useLoaderData<typeof loader>();
  return <MetaTagDialog key={tag.id} tag={tag} />;
}
