import { Button, chakra } from "@chakra-ui/react";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Job } from "@drivesaathi/shared/api/schemas/job";
import type { ProblemCode } from "@drivesaathi/shared/api/schemas/problem";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { costFields } from "~/components/billing/cost-fields.ts";
import { EditFields } from "~/components/forms/edit-fields.tsx";
import { FieldsFrom, formStyles, InputField } from "~/components/forms/field.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Word } from "./words.tsx";
import { Say } from "./words.tsx";

export interface Refused {
  code: ProblemCode;
  values: Fields;
  fieldErrors?: FieldErrors;
}

function Step({ intent, label, children }: { intent: string; label: Word; children?: ReactNode }): ReactNode {
  return (
    <chakra.form method="post" noValidate css={formStyles}>
      {children}
      <Button
        type="submit"
        name="intent"
        value={intent}
        size="lg"
        variant={intent === "acknowledge" ? "solid" : "surface"}
        py="2"
      >
        <Say word={label} />
      </Button>
    </chakra.form>
  );
}

export function Acknowledgement({ job: { news, revision } }: { job: Job }): ReactNode {
  return (
    news && (
      <Step intent="acknowledge" label="acknowledge">
        <input type="hidden" name="revision" value={revision} />
        {news !== "cancelled" && (
          <Notice tone="warning">
            <Say word={news} />
          </Notice>
        )}
      </Step>
    )
  );
}

export function NextStep({ job, refused }: { job: Job; refused: Refused | undefined }): ReactNode {
  const amount = (name: "tolls" | "parking" | "cash"): ReactNode => (
    <InputField name={name} label={<Say word={name} />} inputMode="decimal" autoComplete="off" />
  );

  switch (job.stage) {
    case "ready":
      return (
        <Step intent="start" label="start">
          <FieldsFrom {...refused}>
            <InputField name="code" label={<Say word="code" />} inputMode="numeric" autoComplete="off" maxLength={10} />
          </FieldsFrom>
        </Step>
      );
    case "driving":
      // Two taps, as a slip of the thumb would stop the clock for good.
      return (
        <>
          <Notice tone="info">
            <Say word="driving" />
          </Notice>
          <details>
            <summary>
              <Say word="ending" />
            </summary>
            <Step intent="end" label="end" />
          </details>
        </>
      );
    case "ended":
      return (
        <Step intent="costs" label="save">
          {job.handedOver && (
            <Notice tone="info">
              <Say word="handedOver" />
            </Notice>
          )}
          {job.needsDutyHours && (
            <Notice tone="warning">
              <Say word="needsDutyHours" />
            </Notice>
          )}
          {!job.handedOver && (
            <div>
              <p className="due">
                <Say word="due" /> <b>{formatRupees(Math.max(0, job.duePaise))}</b>
              </p>
              <p className="muted">
                <Say word="dueNote" />
              </p>
            </div>
          )}
          <EditFields
            version={job.version}
            values={costFields(job)}
            failure={refused?.values.intent === "costs" ? refused : undefined}
          >
            {job.bookingType === "daily" && !job.handedOver && (
              <InputField name="dutyHours" label={<Say word="dutyHours" />} inputMode="numeric" />
            )}
            {amount("tolls")}
            {amount("parking")}
            {amount("cash")}
          </EditFields>
        </Step>
      );
    default:
      return (
        <Notice tone={job.stage === "cancelled" ? "danger" : "info"}>
          <Say word={job.stage} />
        </Notice>
      );
  }
}
