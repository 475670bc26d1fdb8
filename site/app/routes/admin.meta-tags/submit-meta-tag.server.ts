import { MAX_LENGTH } from "@drivesaathi/shared/limits";
import { line, paragraphs, requiredLine } from "@drivesaathi/shared/schemas/fields";
import { z } from "zod";
import { saveMetaTag } from "~/server/cms/meta-tags.server.ts";
import { type FormResponse, finishForm, withValid } from "~/server/finish-form.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { withQuery } from "~/server/read-query.server.ts";
import { success } from "~/shell/toast-message.ts";

const title = line(MAX_LENGTH.title).default("");
const summary = paragraphs(MAX_LENGTH.summary).default("");

const metaTagFormSchema = z.object({
  pagePath: requiredLine(MAX_LENGTH.title),
  title,
  description: summary,
  keywords: summary,
  ogTitle: title,
  ogDescription: summary,
  ogImageUrl: line(MAX_LENGTH.url).default(""),
});

export async function submitMetaTag(request: Request, id?: string): FormResponse {
  const fields = await readForm(request);
  return finishForm(await withValid(metaTagFormSchema, fields, (tag) => saveMetaTag(id, tag)), {
    next: {
      to: withQuery("/admin/meta-tags", request),
      toast: success(id ? "Meta Tag Updated" : "Meta Tag Created", "The page has its new tags."),
    },
    failed: `Failed to ${id ? "update" : "create"} meta tag.`,
    typed: fields,
  });
}
