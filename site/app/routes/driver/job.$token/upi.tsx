import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { QrCode } from "~/components/billing/qr-code.tsx";
import { Step } from "~/components/driver-page/parts.tsx";
import { Say, useDriverSay } from "~/components/driver-page/words.tsx";
import type { UpiCode } from "~/server/bookings/upi-code.server.ts";
import { useRootData } from "~/shell/root-data.ts";

export function Upi({ job, code }: { job: Job; code: UpiCode | null }): ReactNode {
  const say = useDriverSay();
  const { upiId } = useRootData().firm;
  return (
    <>
      {job.upiClaimPaise > 0 && (
        <div className="card row">
          <p>
            <b>{formatRupees(job.upiClaimPaise)}</b> <Say word="upiWaiting" />
          </p>
          <Step intent="upi" label="undo" look="small" sends={{ amountPaise: 0 }} />
        </div>
      )}
      {code && (
        <section className="card">
          <p className="muted">
            <Say word="upiScan" />
          </p>
          <QrCode code={code} label={say(phrase("upi.code"))} />
          <p className="row">
            {upiId} <b>{formatRupees(code.amountPaise)}</b>
          </p>
          {job.stage === "ended" ? (
            // It sends the costs too, so that any which were typed and not saved are not lost.
            <button type="submit" form="costs" name="claimedPaise" value={job.duePaise}>
              <Say word="upiPaid" />
            </button>
          ) : (
            <Step intent="upi" label="upiPaid" sends={{ amountPaise: job.duePaise }} />
          )}
        </section>
      )}
    </>
  );
}
