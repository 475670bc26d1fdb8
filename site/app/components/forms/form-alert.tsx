import type { ProblemCode } from "@drivesaathi/shared/api/schemas/problem";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { Toast } from "~/shell/toast.tsx";
import { useSay } from "~/shell/use-say.ts";
import { FocusHere } from "./focus-here.tsx";

const ASKS_AGAIN: ProblemCode[] = ["changed_meanwhile", "amount_changed", "price_changed"];

/** Goes inside a form that may be refused. A toast soon leaves, so the reason is repeated when no field carries it. */
export function FormAlert({ failure }: { failure: Partial<FormFailure> | undefined }): ReactNode {
  const say = useSay();
  const { key } = useLocation();
  if (!failure?.toast) return null;
  const fieldsExplain = Object.keys(failure.fieldErrors ?? {}).length > 0;
  const { description } = failure.toast;
  const reason =
    failure.code === "changed_meanwhile" ? `${description} ${say(phrase("common.check_again"))}` : description;
  return (
    <FocusHere cause={failure}>
      <Notice tone={failure.code && ASKS_AGAIN.includes(failure.code) ? "warning" : "danger"}>
        {fieldsExplain ? say(phrase("common.check_fields")) : reason}
      </Notice>
      <Toast key={key} {...failure.toast} />
    </FocusHere>
  );
}
