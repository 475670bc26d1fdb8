import digest from "@emotion/hash";
import type { ReactNode } from "react";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { FieldsFrom } from "./field.tsx";

type Values = Record<string, string | undefined>;

/** A browser sends nothing for a box that is not ticked, and its own line ends. */
function digestOf(value = ""): string {
  return digest(value === "false" ? "" : value.replaceAll("\r\n", "\n"));
}

/** Takes someone else's changes into the fields that were left alone, and keeps what was typed in the rest. */
function merge(typed: Values, stored: Values): { values: Values; theirs: Values } {
  const opened = new URLSearchParams(typed.openedFields);
  const differs = (name: string, value: string | undefined): boolean => digestOf(value) !== opened.get(name);
  const changes = Object.entries(stored).filter(([name, value]) => differs(name, value));
  const unopposed = changes.filter(([name]) => !differs(name, typed[name]));
  return { values: { ...typed, ...Object.fromEntries(unopposed) }, theirs: Object.fromEntries(changes) };
}

interface Props {
  /** The record's, as the loader last read it. */
  version: string;
  /** The same record, as its fields hold it. */
  values: Values;
  failure: Partial<Pick<FormFailure, "values" | "fieldErrors" | "code">> | undefined;
  children: ReactNode;
}

/**
 * `FieldsFrom` for a form that edits a stored record. The form carries the version that it was opened at, and learns
 * a newer one only along with marks on the fields that someone else changed.
 */
export function EditFields({ version, values: stored, failure, children }: Props): ReactNode {
  const typed = failure?.values;
  const isOvertaken = typed && failure.code === "changed_meanwhile";
  const latest = {
    openedVersion: version,
    openedFields: String(new URLSearchParams(Object.entries(stored).map(([name, value]) => [name, digestOf(value)]))),
  };
  const opened = typed?.openedVersion && !isOvertaken ? typed : latest;

  return (
    <FieldsFrom
      {...(isOvertaken ? merge(typed, stored) : { values: typed ?? stored })}
      fieldErrors={failure?.fieldErrors}
    >
      <input type="hidden" name="openedVersion" value={opened.openedVersion} />
      <input type="hidden" name="openedFields" value={opened.openedFields ?? ""} />
      {children}
    </FieldsFrom>
  );
}
