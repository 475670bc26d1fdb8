import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { MetaTagDialog } from "./admin.meta-tags/meta-tag-dialog.tsx";
import { submitMetaTag } from "./admin.meta-tags/submit-meta-tag.server.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  return submitMetaTag(visit);
}

export default function NewMetaTag(): ReactNode {
  return <MetaTagDialog />;
}
