import { useLocation } from "@remix-run/react";
import { type ReactNode, useEffect, useRef } from "react";
import type { FormFailure } from "~/server/form-failure.server.ts";
import { Toast } from "~/shell/toast.tsx";
import { Notice } from "./notice.tsx";

/**
 * Goes inside a form that may be refused. It raises the toast and, because a toast soon leaves,
 * repeats the reason when no field carries it. Focus moves to whatever needs putting right.
 */
export function FormAlert({ failure }: { failure: Partial<FormFailure> | undefined }): ReactNode {
  const { key } = useLocation();
  const anchor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const invalid = anchor.current?.closest("form")?.querySelector<HTMLElement>("[aria-invalid]");
    if (failure) (invalid ?? anchor.current)?.focus();
  }, [failure]);

  if (!failure?.toast) return null;
  const fieldsExplain = Object.keys(failure.fieldErrors ?? {}).length > 0;
  return (
    <div ref={anchor} tabIndex={-1} className="wide">
      <Notice tone="danger">{fieldsExplain ? "Please check the marked fields." : failure.toast.description}</Notice>
      <Toast key={key} {...failure.toast} />
    </div>
  );
}
