import { Box, Button, Heading, Text } from "@chakra-ui/react";
import type { ImportPreview } from "@drivesaathi/shared/api/schemas/driver-import";
import { IMPORT_COLUMNS } from "@drivesaathi/shared/domain/import-columns";
import { MAX_IMPORT_BYTES } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, InputField, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import { chosenFile, readFormData, textFields, toBase64 } from "~/server/forms/read-form.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { type Reply, refusal } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { describeCounts, PreviewOfImport } from "./preview-of-import.tsx";

export const meta = privateMeta("Import Drivers");

type Outcome = Partial<FormFailure> & { preview?: ImportPreview; filename?: string };

export async function loader(visit: LoaderFunctionArgs): Promise<null> {
  await requireStaff(visit, "drivers:manage");
  return null;
}

async function check(visit: Visit, file: File | undefined): Promise<Reply<ImportPreview>> {
  if (file && file.size <= MAX_IMPORT_BYTES)
    return callService(visit, "previewImport", { input: { file: await toBase64(file) } });
  const reason = phrase(file ? "import.too_large" : "import.no_file");
  return refusal(file ? 413 : 400, reason, { file: reason });
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Outcome>> {
  await requireStaff(visit, "drivers:manage");
  const form = await readFormData(visit.request, 2 * MAX_IMPORT_BYTES);
  const { importId } = textFields(form);
  const failed = "Nothing was imported.";
  if (importId) {
    return finishForm(await callService(visit, "saveImport", { id: safeId(importId) }), {
      next: (counts) => ({ to: "/admin/drivers", toast: success("Drivers Imported", describeCounts(counts)) }),
      failed,
    });
  }
  const file = chosenFile(form, "file");
  const reply = await check(visit, file);
  if (reply.ok) return json({ preview: reply.value, filename: file?.name }, reply.value.id ? 200 : 400);
  const { status, detail, fieldErrors } = reply.problem;
  return formFailure(status, failure("Error", `${failed} ${detail}`), {}, fieldErrors);
}

export default function ImportDrivers(): ReactNode {
  const outcome = useActionData<typeof action>();
  const columns = Object.values(IMPORT_COLUMNS).map(({ heading, example, required }) => [
    required ? `${heading} (required)` : heading,
    example,
  ]);
  return (
    <>
      <PageHeading
        title="Import Drivers"
        lead="From CSV or xlsx. You see a preview first, and either every row is saved or none."
      >
        <Button asChild variant="outline">
          <a href="/admin/drivers/template.csv" download>
            Download Template
          </a>
        </Button>
      </PageHeading>
      <StyledForm
        method="post"
        encType="multipart/form-data"
        replace
        css={formStyles}
        layerStyle="card"
        p={{ base: "4", md: "6" }}
        mb="6"
      >
        <FormAlert failure={outcome} />
        <FieldsFrom fieldErrors={outcome?.fieldErrors}>
          <InputField
            name="file"
            label="File"
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            hint="Up to 5 MB and 20,000 rows."
            required
          />
        </FieldsFrom>
        <SubmitButton busyLabel="Checking..." variant={outcome?.preview?.id ? "outline" : "solid"} justifySelf="start">
          Preview
        </SubmitButton>
      </StyledForm>
      {outcome?.preview ? (
        <PreviewOfImport preview={outcome.preview} filename={outcome.filename} />
      ) : (
        <Box as="section" layerStyle="card" css={factsStyles} p={{ base: "4", md: "6" }}>
          <Heading size="md">Columns</Heading>
          <Text className="muted" mt="1" mb="4">
            A driver who is already listed, by licence number or by name with phone or city, is updated. An empty cell
            changes nothing.
          </Text>
          <Facts facts={Object.fromEntries(columns)} />
        </Box>
      )}
    </>
  );
}
