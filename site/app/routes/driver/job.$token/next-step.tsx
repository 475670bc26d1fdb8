import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { costFields } from "~/components/billing/cost-fields.ts";
import { Folded, Input, Note, type Refused, Step } from "~/components/driver-page/parts.tsx";
import { Say } from "~/components/driver-page/words.tsx";
import { EditFields } from "~/components/forms/edit-fields.tsx";
import { FieldsFrom } from "~/components/forms/field.tsx";

interface Props {
  job: Job;
  refused: Refused | undefined;
}

export function Acknowledgement({ job: { news, revision, declined, series } }: { job: Job }): ReactNode {
  if (!news && !declined) return null;
  const label = declined ? "acceptAfterAll" : news === "new" ? "accept" : "acknowledge";
  return (
    <Step intent="acknowledge" label={label} look={declined ? undefined : "next"} sends={{ revision }}>
      {news && news !== "cancelled" && <Note tone="warning" word={news} />}
      {news === "new" && series && series.tripsLeft > 1 && <Note word="dutyAnswer" />}
    </Step>
  );
}

export function Decline({ job: { revision } }: { job: Job }): ReactNode {
  return (
    <Folded word="declining">
      <Step intent="decline" label="decline" sends={{ revision }} />
    </Folded>
  );
}

/** The code is asked for all along, as a driver may never have tapped the steps before it. */
function Approach({ job: { step, news, revision }, refused }: Props): ReactNode {
  const isNear = step === "on_way" || step === "reached";
  const next = step === "on_way" ? "reached" : "on_way";
  return (
    <>
      {isNear && (
        <div className="row">
          <p className="muted">
            <Say word={`is_${step}`} />
          </p>
          <Step intent="undo" label="undo" look="small" sends={{ step }} />
        </div>
      )}
      {!news && step !== "reached" && (
        <Step intent="approach" label={next} look="next" sends={{ step: next, revision }} />
      )}
      <Step intent="start" label="start" look={step === "reached" ? "next" : undefined}>
        <FieldsFrom {...refused}>
          <Input name="code" inputMode="numeric" maxLength={10} />
        </FieldsFrom>
      </Step>
    </>
  );
}

function Due({ job }: { job: Job }): ReactNode {
  return (
    <p className="due">
      <Say word="due" /> <b>{formatRupees(Math.max(0, job.duePaise - job.upiClaimPaise))}</b>
    </p>
  );
}

function Costs({ job, refused }: Props): ReactNode {
  return (
    <Step id="costs" intent="costs" label="save" look="next">
      {job.handedOver && <Note word="handedOver" />}
      {job.needsDutyHours && <Note tone="warning" word="needsDutyHours" />}
      {job.onCredit && <Note word="onCredit" />}
      {!job.handedOver && !job.onCredit && (
        <div>
          <Due job={job} />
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
        {job.bookingType === "daily" && !job.handedOver && <Input name="dutyHours" inputMode="numeric" />}
        <Input name="tolls" inputMode="decimal" />
        <Input name="parking" inputMode="decimal" />
        {!job.onCredit && <Input name="cash" inputMode="decimal" />}
      </EditFields>
    </Step>
  );
}

export function NextStep({ job, refused }: Props): ReactNode {
  switch (job.stage) {
    case "ready":
      return <Approach job={job} refused={refused} />;
    case "driving":
      // Two taps, as a slip of the thumb would stop the clock for good.
      return (
        <>
          <Note word="driving" />
          <Folded word="ending">
            <Step intent="end" label="end" look="next" />
          </Folded>
        </>
      );
    case "ended":
      return <Costs job={job} refused={refused} />;
    default:
      return <Note tone={job.stage === "cancelled" ? "danger" : undefined} word={job.stage} />;
  }
}
