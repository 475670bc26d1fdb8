import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { PreviewNotice } from "~/components/pages/preview-notice.tsx";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { fetchFooters } from "~/server/cms/pages.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { requirePreview } from "~/server/pages/require-preview.server.ts";
import { wordText } from "~/server/pages/word-page.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import type { PageMessages } from "~/shell/use-say.ts";

export const meta = privateMeta(phrase("common.page_preview"));

/** The layout shows this text in place of the published one. */
export async function loader(visit: LoaderFunctionArgs): Promise<{ footerText: string } & PageMessages> {
  const { documentId, language, status } = await requirePreview(visit);
  const footers = orThrow(await fetchFooters(status));
  const footer = footers.find((each) => each.documentId === documentId && each.locale === language);
  if (!footer) throw new Response("Not found", { status: 404 });
  return { footerText: wordText(footer.text, await currentFirm(visit), language), ...pageMessages("block") };
}

export default PreviewNotice;
