import type { ImportCounts, ImportPreview } from "@drivesaathi/shared/api/schemas/import";
import type { ImportError } from "@drivesaathi/shared/api/schemas/problem";
import type { ImportKind } from "@drivesaathi/shared/domain/import-columns";
import { describeCounts, IMPORT_TITLES, importColumnsOf } from "@drivesaathi/shared/domain/import-columns";
import { MAX_IMPORT_BYTES } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { json, type TypedResponse } from "@remix-run/node";
import { attachment } from "~/server/http/attachment.server.ts";
import { type Reply, refusal } from "~/server/reply.server.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { finishForm } from "./finish-form.server.ts";
import type { FormFailure } from "./form-failure.server.ts";
import { formFailure } from "./form-failure.server.ts";
import type { Fields } from "./read-form.server.ts";
import { chosenFile, readFormData, textFields, toBase64 } from "./read-form.server.ts";

export type ImportOutcome<Preview> = Partial<FormFailure> & {
  preview?: Preview;
  filename?: string;
  /** What stopped a save. */
  rowErrors?: ImportError[];
};

interface Steps<Preview> {
  preview: (input: { file: string }) => Promise<Reply<Preview>>;
  save: (id: string, fields: Fields) => Promise<Reply<ImportCounts>>;
}

async function check<Preview>({ preview }: Steps<Preview>, file: File | undefined): Promise<Reply<Preview>> {
  if (file && file.size <= MAX_IMPORT_BYTES) return preview({ file: await toBase64(file) });
  const reason = phrase(file ? "import.too_large" : "import.no_file");
  return refusal(file ? 413 : 400, reason, { file: reason });
}

/** The action of an import's page: it previews a file, or saves a preview and goes to the list. */
export async function submitImport<Preview extends ImportPreview>(
  request: Request,
  kind: ImportKind,
  steps: Steps<Preview>,
): Promise<TypedResponse<ImportOutcome<Preview>>> {
  const form = await readFormData(request, 2 * MAX_IMPORT_BYTES);
  const { importId, ...fields } = textFields(form);
  const failed = "Nothing was imported.";
  if (importId) {
    const saved = await steps.save(importId, fields);
    if (!saved.ok && saved.problem.code === "changed_meanwhile") {
      const { status, detail, rowErrors } = saved.problem;
      return json({ toast: failure("Error", `${failed} ${detail}`), rowErrors }, status);
    }
    return finishForm(saved, {
      next: (counts) => ({
        to: `/admin/${kind}`,
        toast: success(`${IMPORT_TITLES[kind]} Imported`, describeCounts(kind, counts)),
      }),
      failed,
    });
  }
  const file = chosenFile(form, "file");
  const reply = await check(steps, file);
  if (reply.ok) return json({ preview: reply.value, filename: file?.name }, reply.value.id ? 200 : 400);
  const { status, detail, fieldErrors } = reply.problem;
  return formFailure(status, failure("Error", `${failed} ${detail}`), {}, fieldErrors);
}

export function importTemplate(kind: ImportKind): Response {
  const headings = importColumnsOf(kind).flatMap(([, { heading, extra }]) => (extra ? [] : [heading]));
  // The byte order mark makes Excel save the file as UTF-8 again, so names in any script survive.
  return new Response(`\ufeff${headings.join(",")}\r\n`, {
    headers: { "Content-Type": "text/csv; charset=utf-8", ...attachment(`${kind}.csv`) },
  });
}
