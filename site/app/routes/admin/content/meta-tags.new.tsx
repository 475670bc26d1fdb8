import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { MetaTagDialog } from "~/routes/admin/content/meta-tags/meta-tag-dialog.tsx";
import { submitMetaTag } from "~/routes/admin/content/meta-tags/submit-meta-tag.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
  return submitMetaTag(visit);
}

export default function NewMetaTag(): ReactNode {
  return <MetaTagDialog />;
}
