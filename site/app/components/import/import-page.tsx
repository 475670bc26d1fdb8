import { Box, Button, Heading, Stack, Text } from "@chakra-ui/react";
import type { ImportPreview } from "@drivesaathi/shared/api/schemas/import";
import type { ImportError } from "@drivesaathi/shared/api/schemas/problem";
import type { ImportKind } from "@drivesaathi/shared/domain/import-columns";
import { describeCounts, IMPORT_TITLES, importColumnsOf } from "@drivesaathi/shared/domain/import-columns";
import { MAX_IMPORT_ROWS } from "@drivesaathi/shared/domain/limits";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, InputField, StyledForm } from "~/components/forms/field.tsx";
import { FocusHere } from "~/components/forms/focus-here.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import type { ImportOutcome } from "~/server/forms/submit-import.server.ts";
import type { PreviewColumns } from "./preview-table.tsx";
import { PreviewTable } from "./preview-table.tsx";

interface Props<Preview> {
  kind: ImportKind;
  outcome: ImportOutcome<Preview> | undefined;
  /** What happens to a row that is already there. */
  again: string;
  /** Fields for the form that saves. */
  options?: ReactNode;
  /** Shows a preview that has no errors. */
  children: (preview: Preview) => ReactNode;
}

const ERROR_COLUMNS: PreviewColumns<ImportError> = {
  Column: ({ column }) => column || "The whole row",
  Problem: ({ message }) => message,
};

function Errors({ errors, total }: { errors: ImportError[]; total?: number }): ReactNode {
  return <PreviewTable rows={errors} total={total} noun={["problem", "problems"]} columns={ERROR_COLUMNS} />;
}

function ColumnGuide({ kind, again }: { kind: ImportKind; again: string }): ReactNode {
  const columns = importColumnsOf(kind).map(([, { heading, example, required, extra }]) => [
    required ? `${heading} (required)` : heading,
    extra ? `${example} (add this column if you need it)` : example,
  ]);
  return (
    <Box as="section" layerStyle="card" css={factsStyles} p={{ base: "4", md: "6" }}>
      <Heading size="md">Columns</Heading>
      <Text className="muted" mt="1" mb="4">
        {again}
      </Text>
      <Facts facts={Object.fromEntries(columns)} />
    </Box>
  );
}

export function ImportPage<Preview extends ImportPreview>({
  kind,
  outcome,
  again,
  options,
  children,
}: Props<Preview>): ReactNode {
  const title = `Import ${IMPORT_TITLES[kind]}`;
  const { preview, filename, rowErrors } = outcome ?? {};
  return (
    <>
      <PageHeading
        title={title}
        lead="From CSV or xlsx. You see a preview first, and either every row is saved or none."
      >
        <Button asChild variant="outline">
          <a href={`/admin/${kind}/template.csv`} download>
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
            hint={`Up to 5 MB and ${MAX_IMPORT_ROWS[kind].toLocaleString("en-IN")} rows.`}
            required
          />
        </FieldsFrom>
        <SubmitButton busyLabel="Checking..." variant={preview?.id ? "outline" : "solid"} justifySelf="start">
          Preview
        </SubmitButton>
      </StyledForm>
      {preview && (
        <Stack as="section" gap="3">
          <FocusHere cause={preview}>
            <Heading size="lg">{`Preview of ${filename}`}</Heading>
          </FocusHere>
          {preview.ignoredColumns.length > 0 && (
            <Notice tone="warning">{`These columns are not used: ${preview.ignoredColumns.join(", ")}.`}</Notice>
          )}
          {preview.id ? (
            <>
              <StyledForm method="post" replace css={formStyles}>
                <input type="hidden" name="importId" value={preview.id} />
                {options}
                <Box className="wide" display="flex" flexWrap="wrap" alignItems="center" gap="4">
                  <SubmitButton value="save" busyLabel="Importing...">
                    {title}
                  </SubmitButton>
                  <b>{describeCounts(kind, preview)}</b>
                </Box>
              </StyledForm>
              {children(preview)}
            </>
          ) : (
            <>
              <Notice tone="danger">Nothing was imported. Correct these in the file, and choose it again.</Notice>
              <Errors errors={preview.errors} total={preview.errorCount} />
            </>
          )}
        </Stack>
      )}
      {!preview && (rowErrors ? <Errors errors={rowErrors} /> : <ColumnGuide kind={kind} again={again} />)}
    </>
  );
}
