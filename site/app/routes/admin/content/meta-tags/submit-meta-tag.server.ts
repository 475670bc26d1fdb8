import { line, paragraphs, requiredLine } from "@drivesaathi/shared/api/schemas/fields";
import { openedVersionShape } from "@drivesaathi/shared/api/schemas/version";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { z } from "zod";
import { saveMetaTag } from "~/server/cms/meta-tags.server.ts";
import { isTaggedPage } from "~/server/cms/tagged-pages.server.ts";
import { type FormResponse, finishForm, withValid } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { success } from "~/shell/toast-message.ts";

const title = line(MAX_LENGTH.title).default("");
const summary = paragraphs(MAX_LENGTH.summary).default("");

const metaTagFormSchema = z.object({
  ...openedVersionShape,
  pagePath: requiredLine(MAX_LENGTH.title),
  title,
  description: summary,
  keywords: summary,
  ogTitle: title,
  ogDescription: summary,
  ogImageUrl: line(MAX_LENGTH.url).default(""),
});

async function outcomeFor(visit: Visit, path: string): Promise<string> {
  const isRead = await isTaggedPage(visit, path);
  if (isRead === undefined) return `The tags for ${path} are saved.`;
  if (!isRead) return `They are saved, but no public page is at ${path}. Check the path.`;
  if (path.startsWith("/blog/")) return "They are saved. A post's own title, excerpt and image come first.";
  return "The page has its new tags.";
}

export async function submitMetaTag(visit: Visit, id?: string): FormResponse {
  const { request } = visit;
  const fields = await readForm(request);
  return finishForm(await withValid(metaTagFormSchema, fields, (tag) => saveMetaTag(id, tag)), {
    next: async ({ pagePath }) => ({
      to: withQuery("/admin/meta-tags", request),
      toast: success(id ? "Meta Tag Updated" : "Meta Tag Created", await outcomeFor(visit, pagePath)),
    }),
    failed: `Failed to ${id ? "update" : "create"} meta tag.`,
    typed: fields,
  });
}
