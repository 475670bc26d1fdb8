// Plain elements, styled by the frame.

import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { ProblemCode } from "@drivesaathi/shared/api/schemas/problem";
import type { ComponentProps, ReactNode } from "react";
import { Field } from "~/components/forms/field.tsx";
import type { FieldName } from "~/components/forms/field-name.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { Say, type Word } from "./words.tsx";

export interface Refused {
  code: ProblemCode;
  values: Fields;
  fieldErrors?: FieldErrors;
}

export function Note({
  word,
  tone,
  role,
}: {
  word: Word;
  tone?: "warning" | "danger";
  role?: "alert" | "status";
}): ReactNode {
  return (
    <p className={`notice ${tone ?? ""}`} role={role}>
      <Say word={word} />
    </p>
  );
}

interface StepProps {
  id?: string;
  intent: string;
  label: Word;
  /** `next` is for the one thing that the driver should do now. */
  look?: "next" | "small";
  sends?: Record<string, string | number>;
  children?: ReactNode;
}

/** A form with one button. */
export function Step({ id, intent, label, look, sends = {}, children }: StepProps): ReactNode {
  return (
    <form id={id} method="post" noValidate>
      {Object.entries(sends).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
      <button type="submit" name="intent" value={intent} className={look}>
        <Say word={label} />
      </button>
    </form>
  );
}

/** Folded away until it is tapped, so that a slip of the thumb does nothing. */
export function Folded({ word, open, children }: { word: Word; open?: boolean; children: ReactNode }): ReactNode {
  return (
    <details open={open}>
      <summary>
        <Say word={word} />
      </summary>
      {children}
    </details>
  );
}

export function Input({ name, ...input }: ComponentProps<"input"> & { name: FieldName & Word }): ReactNode {
  return (
    <Field name={name} label={<Say word={name} />}>
      {(control) => <input autoComplete="off" {...control} {...input} />}
    </Field>
  );
}
