import type { ImportField, ImportKind } from "@drivesaathi/shared/domain/import-columns";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import type { z } from "zod";

/** A cell's meaning, which the layout's schema then checks; or why it has none. */
export type Reading<Value = unknown> = { value: Value } | { reason: Phrase };

export interface CellRules {
  read: (typed: string, heading: string) => Reading;
  /** Other headings for the column, in small letters with nothing between. */
  names?: string[];
  /** Looser ones, used only if no column has one of those, so "Contact" beside "Phone" does no harm. */
  likely?: RegExp;
}

/** How to read one kind of file. */
export interface Layout<Details extends object = object, Field extends string = string> {
  kind: ImportKind;
  cells: Record<Field, CellRules>;
  /** What a row of totals leaves empty. */
  emptyInTotals: Field;
  schema: z.ZodType<Details>;
}

export type LayoutOf<Kind extends ImportKind, Details extends object> = Layout<Details, ImportField<Kind>> & {
  kind: Kind;
};

export interface ImportRow<Details> {
  /** As a spreadsheet numbers it. */
  row: number;
  /** Only the cells that were filled in. */
  details: Details;
}

export interface RowError {
  row: number;
  column: string;
  reason: Phrase;
}

export interface ReadFile<Details> {
  rows: ImportRow<Details>[];
  errors: RowError[];
  ignoredColumns: string[];
}
