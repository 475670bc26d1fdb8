import { Box, type SystemStyleObject, Text } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { buttonLook } from "~/theme/recipes.ts";
import { EmptyState } from "./empty-state.tsx";
import { Count, type Noun, Pagination } from "./pagination.tsx";

const styles: SystemStyleObject = {
  layerStyle: "card",
  overflow: "hidden",
  fontSize: "sm",
  "& table": { w: "100%", borderCollapse: "collapse" },
  "& th": { textAlign: "start", color: "muted", fontWeight: "600", bg: "quiet", whiteSpace: "nowrap" },
  "& tbody tr + tr": { borderTop: "1px solid {colors.line}" },
  "& tr[data-highlight]": { bg: "accent.soft", fontWeight: "600" },
  "& .actions": { display: "flex", gap: "2", lgDown: { flexWrap: "wrap" } },
  "& .stack": { display: "grid", gap: "1", justifyItems: "start" },
  "& .actions :is(a, button)": { ...buttonLook("outline", "sm"), whiteSpace: "nowrap" },
  "& .unbroken": { whiteSpace: "nowrap" },
  lg: {
    "& :is(th, td)": { px: "3", py: "3" },
    "& :is(th, td):first-of-type": { pl: "5" },
    "& td:not(:has(.unbroken, .badge, .actions))": { minW: "7.75rem" },
  },
  // On a narrow screen each row becomes a block of labelled lines, so nothing scrolls sideways.
  lgDown: {
    "& thead": { srOnly: true },
    "& tbody tr": { display: "grid", gap: "2", p: "4" },
    "& td": {
      display: "grid",
      gridTemplateColumns: "6rem minmax(0, 1fr)",
      gap: "2",
      justifyItems: "start",
      alignItems: "center",
    },
    "& td::before": { content: "attr(data-label)", color: "muted", fontWeight: "400" },
    "& td:has(.actions)": { display: "block", _before: { display: "none" } },
  },
};

interface Props<Row> {
  list: Page<Row>;
  noun: Noun;
  emptyText: string;
  /** Each column's heading, and how to fill its cell. */
  columns: Record<string, (row: Row) => ReactNode>;
  highlight?: (row: Row) => boolean;
  unpaged?: boolean;
}

export function DataTable<Row extends { id: string | number }>({
  list,
  noun,
  emptyText,
  columns,
  highlight,
  unpaged,
}: Props<Row>): ReactNode {
  return (
    <>
      <Text role="status" className="muted" mb="2">
        <Count list={list} noun={noun} />
      </Text>
      <Box css={styles}>
        {list.total === 0 ? (
          <EmptyState icon={Inbox} title={emptyText} />
        ) : (
          <table>
            <thead>
              <tr>
                {Object.keys(columns).map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {list.items.map((row) => (
                <tr key={row.id} data-highlight={highlight?.(row) || undefined}>
                  {Object.entries(columns).map(([heading, cell]) => (
                    <td key={heading} data-label={heading}>
                      {cell(row)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Box>
      {!unpaged && <Pagination list={list} />}
    </>
  );
}
