import { line, paragraphs, requiredLine } from "@drivesaathi/shared/api/schemas/fields";
import { openedVersionShape } from "@drivesaathi/shared/api/schemas/version";
import { indiaInstant, toIso } from "@drivesaathi/shared/domain/india-time";
import { MAX_IMAGE_BYTES, MAX_LENGTH, MAX_POST_BYTES } from "@drivesaathi/shared/domain/limits";
import { z } from "zod";
import { fetchPostVersion, findPostId, savePost, unpublishPost } from "~/server/cms/edit-posts.server.ts";
import { uploadImage } from "~/server/cms/images.server.ts";
import { type FormResponse, finishForm, withValid } from "~/server/forms/finish-form.server.ts";
import { chosenFile, type Fields, readFormData, textFields } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { success } from "~/shell/toast-message.ts";
import { fieldsOf } from "./post-fields.ts";

const MAX_TAGS = 20;

const postFormSchema = z.object({
  ...openedVersionShape,
  requestKey: line(100).optional(),
  title: requiredLine(MAX_LENGTH.title),
  slug: line(MAX_LENGTH.title).optional(),
  content: paragraphs(MAX_POST_BYTES).optional(),
  excerpt: paragraphs(MAX_LENGTH.summary).optional(),
  searchTitle: line(MAX_LENGTH.title).optional(),
  imageUrl: line(MAX_LENGTH.url).optional(),
  author: line(MAX_LENGTH.name).optional(),
  category: line(MAX_LENGTH.name).optional(),
  tags: line(MAX_LENGTH.url)
    .transform((typed) => [...new Set(typed.split(",").map((tag) => tag.trim()))].filter(Boolean))
    .refine(
      (tags) => tags.length <= MAX_TAGS && tags.every((tag) => tag.length <= MAX_LENGTH.name),
      `Use at most ${MAX_TAGS} short tags.`,
    )
    .optional(),
  publishedAt: z
    .union([z.literal(""), z.iso.datetime({ local: true }).regex(/^[1-9].*\d$/)], "Enter a date and a time.")
    .transform((typed) => (typed ? toIso(indiaInstant(typed.slice(0, 10), typed.slice(11, 16))) : null))
    .optional(),
});

/** A field that was not touched is not sent, so what this form cannot express, such as a tag with a comma, survives. */
async function changedFields(id: string, fields: Fields): Promise<Reply<Fields>> {
  const stored = await fetchPostVersion(id, "draft");
  if (!stored.ok) return stored;
  const before: Fields = fieldsOf(stored.value);
  const isSame = (name: string): boolean =>
    fields[name]?.replaceAll("\r\n", "\n") === before[name]?.replaceAll("\r\n", "\n");
  return {
    ok: true,
    value: Object.fromEntries(Object.entries(fields).filter(([name]) => name === "title" || !isSame(name))),
  };
}

async function save(id: string | undefined, fields: Fields, file: File | undefined): Promise<Reply<unknown>> {
  const changed = id ? await changedFields(id, fields) : ({ ok: true, value: fields } as const);
  if (!changed.ok) return changed;
  return withValid(postFormSchema, changed.value, async ({ imageUrl, ...changes }): Promise<Reply<unknown>> => {
    const earlier = changes.requestKey ? await findPostId(changes.requestKey) : undefined;
    if (earlier && !earlier.ok) return earlier;
    const upload = file && (await uploadImage(file));
    if (upload && !upload.ok) return upload;
    const linked = imageUrl === undefined ? undefined : { url: imageUrl };
    const image = upload ? { uploadId: upload.value.id } : linked;
    const saved = await savePost(id ?? earlier?.value, { ...changes, image }, fields.intent ? "draft" : "published");
    return saved.ok && fields.intent === "unpublish" ? unpublishPost(saved.value.id) : saved;
  });
}

const OUTCOMES: Fields = {
  draft: "It is saved as a draft. What visitors see has not changed.",
  unpublish: "It is off the site, and kept as a draft.",
};

export async function submitPost(request: Request, id?: string): FormResponse {
  // Encoding can make a post three times as long on its way here.
  const form = await readFormData(request, MAX_IMAGE_BYTES + 3 * MAX_POST_BYTES);
  const fields = textFields(form);
  return finishForm(await save(id, fields, chosenFile(form, "image")), {
    next: {
      to: withQuery("/admin/blog", request),
      toast: success(
        id ? "Post Updated" : "Post Created",
        OUTCOMES[fields.intent ?? ""] ?? "It shows on the blog from its publish date.",
      ),
    },
    failed: `Failed to ${id ? "update" : "create"} post.`,
    typed: fields,
  });
}
