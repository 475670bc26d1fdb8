import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import type { FormFailure } from "~/server/form-failure.server.ts";
import { Toast } from "~/shell/toast.tsx";
import { FocusHere } from "./focus-here.tsx";
import { Notice } from "./notice.tsx";

/** Goes inside a form that may be refused. A toast soon leaves, so the reason is repeated when no field carries it. */
export function FormAlert({ failure }: { failure: Partial<FormFailure> | undefined }): ReactNode {
  const { key } = useLocation();
  if (!failure?.toast) return null;
  const fieldsExplain = Object.keys(failure.fieldErrors ?? {}).length > 0;
  return (
    <FocusHere cause={failure}>
      <Notice tone="danger">
        {fieldsExplain ? "Please check the marked fields." : failure.toast.description}
        {failure.code === "changed_meanwhile" &&
          " What they changed is marked below, and what you typed is kept. Check both, then save again."}
      </Notice>
      <Toast key={key} {...failure.toast} />
    </FocusHere>
  );
}
