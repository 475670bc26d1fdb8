import type { TextMessage } from "@drivesaathi/shared/api/schemas/texts";
import type { ReactNode } from "react";
import { RowButton } from "~/components/forms/row-button.tsx";
import { Badge, type Tone } from "~/components/general/badge.tsx";

// How staff see a WhatsApp or SMS message, on its booking and in the list of them all.

interface Props {
  text: TextMessage;
}

export const CHANNEL_LABELS: Record<TextMessage["channel"], string> = { whatsapp: "WhatsApp", sms: "SMS" };

const STATUSES: Record<TextMessage["status"], [label: string, tone?: Tone]> = {
  waiting: ["Waiting", "outline"],
  sent: ["Sent"],
  delivered: ["Delivered", "success"],
  read: ["Read", "success"],
  failed: ["Reached nobody", "destructive"],
  dismissed: ["Dismissed", "outline"],
  dropped: ["No longer needed", "outline"],
};

const isHeldUp = ({ status, lastError }: TextMessage): boolean => status === "waiting" && lastError !== null;

export function TextBadge({ text }: Props): ReactNode {
  const [label, tone] = STATUSES[text.status];
  return isHeldUp(text) ? <Badge tone="warning">Still trying</Badge> : <Badge tone={tone}>{label}</Badge>;
}

export function TextErrors({ text: { whatsappError, lastError } }: Props): ReactNode {
  return (
    <>
      {whatsappError && <p className="muted">{whatsappError}</p>}
      {lastError && <p className="muted">{lastError}</p>}
    </>
  );
}

/** The route's action gives these to `seeToText`. */
export function TextButtons({ text }: Props): ReactNode {
  return (
    <>
      {text.canRetry && (
        <RowButton id={text.id} intent="retry-text">
          Send Again
        </RowButton>
      )}
      {(text.status === "failed" || isHeldUp(text)) && (
        <RowButton id={text.id} intent="dismiss-text">
          Dismiss
        </RowButton>
      )}
    </>
  );
}
