import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { MetaTagDialog } from "~/routes/admin/content/meta-tags/meta-tag-dialog.tsx";
import { submitMetaTag } from "~/routes/admin/content/meta-tags/submit-meta-tag.server.ts";
import { listTaggedPages, type TaggedPage } from "~/server/cms/tagged-pages.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ pages: TaggedPage[] }> {
  await requireStaff(visit, "content:manage");
  return { pages: await listTaggedPages(visit) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
  return submitMetaTag(visit);
}

export default function NewMetaTag(): ReactNode {
  return <MetaTagDialog {...useLoaderData<typeof loader>()} />;
}
