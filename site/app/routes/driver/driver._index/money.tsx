import type { DriverHome } from "@drivesaathi/shared/api/schemas/driver-page";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { Say, type Word } from "~/components/driver-page/words.tsx";

function Amount({ word, paise, isSum }: { word: Word; paise: number; isSum?: boolean }): ReactNode {
  return (
    <div className={isSum ? "sum" : undefined}>
      <dt>
        <Say word={word} />
      </dt>
      <dd>{formatRupees(paise)}</dd>
    </div>
  );
}

export function Money({ money }: Pick<DriverHome, "money">): ReactNode {
  const { passThroughPaise, advancesPaise, balancePaise } = money;
  return (
    <section>
      <h2>
        <Say word="money" />
      </h2>
      <p className="muted">
        <Say word="sinceSettled" />
      </p>
      <dl className="card amounts">
        <Amount word="share" paise={money.sharePaise} />
        {passThroughPaise !== 0 && <Amount word="passThrough" paise={passThroughPaise} />}
        <Amount word="cashHeld" paise={money.cashHeldPaise} />
        {advancesPaise !== 0 && <Amount word="advances" paise={advancesPaise} />}
        <Amount isSum word={balancePaise < 0 ? "owing" : "owed"} paise={Math.abs(balancePaise)} />
      </dl>
      {money.openBills > 0 && (
        <p className="muted">
          <Say word="openBills" />
        </p>
      )}
    </section>
  );
}
