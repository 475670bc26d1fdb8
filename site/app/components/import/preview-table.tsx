import { Heading, Text } from "@chakra-ui/react";
import type { ImportChange, ImportCounts } from "@drivesaathi/shared/api/schemas/import";
import type { ReactNode } from "react";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import type { Noun } from "~/components/general/pagination.tsx";

export const OUTCOMES: Record<keyof ImportCounts, ReactNode> = {
  added: <Badge tone="success">New</Badge>,
  updated: <Badge tone="warning">Updated</Badge>,
  unchanged: <Badge tone="outline">Unchanged</Badge>,
};

export type PreviewColumns<Row> = Record<string, (row: Row) => ReactNode>;

interface Props<Row> {
  title?: string;
  hint?: string;
  rows: Row[];
  /** When `rows` are only the first few. */
  total?: number;
  noun: Noun;
  columns: PreviewColumns<Row>;
}

/** Rows of a file, each with its number. Without any, it is left out. */
export function PreviewTable<Row extends { row: number }>({
  title,
  hint,
  rows,
  total = rows.length,
  noun,
  columns,
}: Props<Row>): ReactNode {
  if (rows.length === 0) return null;
  return (
    <>
      {title && (
        <Heading as="h3" size="md" mt="3">
          {title}
        </Heading>
      )}
      {hint && <Text className="muted">{hint}</Text>}
      <DataTable<Row & { id: number }>
        list={{ items: rows.map((row, id) => ({ ...row, id })), total, page: 1, pageSize: rows.length }}
        noun={noun}
        emptyText=""
        columns={{ Row: ({ row }) => <span className="unbroken">{row}</span>, ...columns }}
        unpaged
      />
    </>
  );
}

export function ChangeList({ changes }: { changes: ImportChange[] }): ReactNode {
  return (
    <div className="stack">
      {changes.map(({ column, from, to }) => (
        <span key={column}>
          <span className="muted">{`${column}: `}</span>
          {`${from || "none"} → `}
          <b>{to || "none"}</b>
        </span>
      ))}
    </div>
  );
}

export const STAYS_RETIRED = <Badge tone="destructive">Retired, and stays so</Badge>;

interface Update {
  row: number;
  name: string;
  city: string;
  phone: string | null;
  retired?: boolean;
  changes: ImportChange[];
}

/** For the rows that change someone who is listed. */
export const UPDATE_COLUMNS: PreviewColumns<Update> = {
  "Listed As": ({ name, city, phone, retired }) => (
    <div className="stack">
      <b>{name}</b>
      <span className="muted">{[city, phone].filter(Boolean).join(" · ")}</span>
      {retired && STAYS_RETIRED}
    </div>
  ),
  Changes: ({ changes }) => <ChangeList changes={changes} />,
};
