import type { AgedDues, Ages } from "@drivesaathi/shared/api/schemas/invoice";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { DataTable } from "~/components/general/data-table.tsx";
import { companyLink } from "./company-links.tsx";
import { Figures } from "./figures.tsx";

const AGES: [keyof Ages, string][] = [
  ["notDue", "Not overdue"],
  ["upTo30", "1–30 days late"],
  ["upTo60", "31–60 days"],
  ["upTo90", "61–90 days"],
  ["over90", "Over 90 days"],
  ["total", "Total"],
];

export function AgeFigures({ ages }: { ages: Ages }): ReactNode {
  return <Figures figures={Object.fromEntries(AGES.map(([age, label]) => [label, ages[age]]))} />;
}

type Debtor = AgedDues["companies"]["items"][number];

const COLUMNS: Record<string, (debtor: Debtor) => ReactNode> = {
  Company: companyLink,
  ...Object.fromEntries(
    AGES.map(([age, label]) => [
      label,
      (debtor: Debtor) => <span className="unbroken">{debtor[age] === 0 ? "–" : formatRupees(debtor[age])}</span>,
    ]),
  ),
};

export function CompaniesByAge({ list, unpaged }: { list: AgedDues["companies"]; unpaged?: boolean }): ReactNode {
  return (
    <DataTable
      {...{ list, unpaged }}
      noun={["company", "companies"]}
      emptyText="No company owes anything."
      columns={COLUMNS}
    />
  );
}
