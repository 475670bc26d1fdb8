import type { DriverHome } from "@drivesaathi/shared/api/schemas/driver-page";
import { parseSlot } from "@drivesaathi/shared/domain/hire";
import { startOfDay, toDateField } from "@drivesaathi/shared/domain/india-time";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { dayPhrase, slotPhrase } from "@drivesaathi/shared/i18n/dates";
import type { Say as SayPhrase } from "@drivesaathi/shared/i18n/words";
import type { ReactNode } from "react";
import { Folded, Input, type Refused, Step } from "~/components/driver-page/parts.tsx";
import { Say, useDriverSay, type Word } from "~/components/driver-page/words.tsx";
import { FieldsFrom } from "~/components/forms/field.tsx";

type Period = DriverHome["timeOff"][number];

function describe(period: Period, say: SayPhrase): string {
  const { startsAt, endsAt } = parseSlot(period);
  if (startsAt !== startOfDay(startsAt) || endsAt !== startOfDay(endsAt)) return say(slotPhrase({ startsAt, endsAt }));
  return [...new Set([say(dayPhrase(startsAt)), say(dayPhrase(endsAt - 1))])].join(" – ");
}

function Days({ period, word, children }: { period: Period; word: Word; children?: ReactNode }): ReactNode {
  const say = useDriverSay();
  return (
    <div className="card row">
      <div>
        <b>{describe(period, say)}</b>
        <p className="muted">
          <Say word={word} />
        </p>
      </div>
      {children}
    </div>
  );
}

export function Leave({
  home,
  token,
  refused,
}: {
  home: DriverHome;
  token: string;
  refused: Refused | undefined;
}): ReactNode {
  const min = toDateField(home.now);
  return (
    <section>
      <h2>
        <Say word="leave" />
      </h2>
      {home.timeOff.map((period) => (
        <Days key={period.id} period={period} word="leaveGiven" />
      ))}
      {home.leaveRequests.map((request) => (
        <Days key={request.id} period={request} word={request.refused ? "leaveRefused" : "leaveAsked"}>
          {!request.refused && <Step intent="withdraw" label="undo" look="small" sends={{ token, id: request.id }} />}
        </Days>
      ))}
      <Folded word="askLeave" open={refused !== undefined}>
        <Step intent="leave" label="send" look="next" sends={{ token }}>
          <FieldsFrom {...refused}>
            <Input name="fromDate" type="date" min={min} />
            <Input name="toDate" type="date" min={min} />
            <Input name="reason" maxLength={MAX_LENGTH.place} />
          </FieldsFrom>
        </Step>
      </Folded>
    </section>
  );
}
