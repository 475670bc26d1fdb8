import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Blocks } from "~/components/pages/blocks.tsx";
import { PreviewNotice } from "~/components/pages/preview-notice.tsx";
import { fetchPage } from "~/server/cms/pages.server.ts";
import { requirePreview } from "~/server/pages/require-preview.server.ts";
import { type ShownPage, showPage } from "~/server/pages/show-page.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta(phrase("common.page_preview"));

export async function loader(visit: LoaderFunctionArgs): Promise<ShownPage> {
  const { documentId, language, status } = await requirePreview(visit);
  const page = orThrow(await fetchPage(documentId, language, status));
  if (!page) throw new Response("Not found", { status: 404 });
  return showPage(visit, page);
}

export default function PagePreview(): ReactNode {
  return (
    <>
      <PreviewNotice />
      <Blocks {...useLoaderData<typeof loader>()} />
    </>
  );
}
