import { Heading, Stack, Text } from "@chakra-ui/react";
import type { ImportCounts, ImportError, ImportPreview } from "@drivesaathi/shared/api/schemas/driver-import";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { StyledForm } from "~/components/forms/field.tsx";
import { FocusHere } from "~/components/forms/focus-here.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { Notice } from "~/components/general/notice.tsx";

type Row = ImportPreview["rows"][number];
type Update = ImportPreview["updates"][number];

const OUTCOMES: Record<Row["outcome"], ReactNode> = {
  added: <Badge tone="success">New</Badge>,
  updated: <Badge tone="warning">Updated</Badge>,
  unchanged: <Badge tone="outline">Unchanged</Badge>,
};

const STAYS_RETIRED = <Badge tone="destructive">Retired, and stays so</Badge>;

const ROW_COLUMNS: Record<string, (row: Row) => ReactNode> = {
  Row: ({ row }) => <span className="unbroken">{row}</span>,
  Name: ({ name }) => name,
  City: ({ city }) => city,
  Phone: ({ phone }) => <span className="unbroken">{phone ?? "N/A"}</span>,
  "Hour / Day": (row) => `${formatRupees(row.hourlyRatePaise)} / ${formatRupees(row.dailyRatePaise)}`,
  "Licence Until": ({ licenceExpiresOn }) => formatDate(licenceExpiresOn),
  Result: ({ outcome, retired }) => (
    <div className="stack">
      {OUTCOMES[outcome]}
      {retired && STAYS_RETIRED}
    </div>
  ),
};

const UPDATE_COLUMNS: Record<string, (update: Update) => ReactNode> = {
  Row: ({ row }) => <span className="unbroken">{row}</span>,
  "Listed As": ({ name, city, phone, retired }) => (
    <div className="stack">
      <b>{name}</b>
      <span className="muted">{[city, phone].filter(Boolean).join(" · ")}</span>
      {retired && STAYS_RETIRED}
    </div>
  ),
  Changes: ({ changes }) => (
    <div className="stack">
      {changes.map(({ column, from, to }) => (
        <span key={column}>
          <span className="muted">{`${column}: `}</span>
          {`${from || "none"} → `}
          <b>{to}</b>
        </span>
      ))}
    </div>
  ),
};

const ERROR_COLUMNS: Record<string, (error: ImportError) => ReactNode> = {
  Row: ({ row }) => <span className="unbroken">{row}</span>,
  Column: ({ column }) => column || "The whole row",
  Problem: ({ message }) => message,
};

export function describeCounts({ added, updated, unchanged }: ImportCounts): string {
  return `${added} new, ${updated} updated, ${unchanged} unchanged.`;
}

/** The first few of a longer list, with no further pages to turn to. */
function firstOf<Item>(items: Item[], total: number): Page<Item & { id: number }> {
  return { items: items.map((item, id) => ({ ...item, id })), total, page: 1, pageSize: items.length || 1 };
}

export function PreviewOfImport({ preview, filename }: { preview: ImportPreview; filename?: string }): ReactNode {
  const { id, errors, errorCount, rows, updates, added, updated, unchanged, ignoredColumns } = preview;
  return (
    <Stack as="section" gap="3">
      <FocusHere cause={preview}>
        <Heading size="lg">{`Preview of ${filename}`}</Heading>
      </FocusHere>
      {ignoredColumns.length > 0 && (
        <Notice tone="warning">{`These columns are not used: ${ignoredColumns.join(", ")}.`}</Notice>
      )}
      {id ? (
        <>
          <StyledForm method="post" replace display="flex" flexWrap="wrap" alignItems="center" gap="4">
            <input type="hidden" name="importId" value={id} />
            <SubmitButton value="save" busyLabel="Importing...">
              Import Drivers
            </SubmitButton>
            <b>{describeCounts(preview)}</b>
          </StyledForm>
          {updates.length > 0 && (
            <>
              <Heading as="h3" size="md" mt="3">
                Changes to Listed Drivers
              </Heading>
              <Text className="muted">
                To keep two people of one name apart, give each their own phone number: one under Edit, and one in the
                file.
              </Text>
              <DataTable
                list={firstOf(updates, updates.length)}
                noun={["driver", "drivers"]}
                emptyText="No changes."
                columns={UPDATE_COLUMNS}
                unpaged
              />
              <Heading as="h3" size="md" mt="3">
                Rows in the File
              </Heading>
            </>
          )}
          <DataTable
            list={firstOf(rows, added + updated + unchanged)}
            noun={["row", "rows"]}
            emptyText="No rows."
            columns={ROW_COLUMNS}
            unpaged
          />
        </>
      ) : (
        <>
          <Notice tone="danger">Nothing was imported. Correct these in the file, and choose it again.</Notice>
          <DataTable
            list={firstOf(errors, errorCount)}
            noun={["problem", "problems"]}
            emptyText="No problems."
            columns={ERROR_COLUMNS}
            unpaged
          />
        </>
      )}
    </Stack>
  );
}
