import type { SystemStyleObject } from "@chakra-ui/react";
import { chakra } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { STATES } from "@drivesaathi/shared/domain/states";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import type { ReactNode } from "react";
import { useContext } from "react";
import { FormStateContext, InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { useSay } from "~/shell/use-say.ts";

const styles: SystemStyleObject = {
  "& summary": { py: "2", fontWeight: "600", color: "brand.link", cursor: "pointer" },
  "& > div": { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "4", mt: "2" },
};

/** In the order of the reader's alphabet. Intl's could differ between the server and the browser. */
function stateOptions(say: Say): Option[] {
  const options = STATES.map(([code, name]): Option => [code, say(phrase("billing.state_name", { code, name }))]);
  const otherTerritory = options.splice(-1);
  options.sort(([, first], [, second]) => (first < second ? -1 : 1));
  return [["", say(phrase("billing.no_state"))], ...options, ...otherTerritory];
}

export function BillingFields(): ReactNode {
  const say = useSay();
  return (
    <>
      <InputField wide name="billingName" label={say(phrase("billing.name"))} maxLength={MAX_LENGTH.name} />
      <InputField
        wide
        name="billingAddress"
        label={say(phrase("billing.address"))}
        hint={say(phrase("billing.address_hint"))}
        maxLength={MAX_LENGTH.place}
      />
      <SelectField wide name="billingState" label={say(phrase("billing.state"))} options={stateOptions(say)} />
      <InputField
        wide
        name="billingGstin"
        label={say(phrase("billing.gstin"))}
        hint={say(phrase("billing.gstin_hint"))}
        maxLength={30}
      />
    </>
  );
}

/** Folded away, unless it has something to show. */
export function OptionalBilling({ isWanted, children }: { isWanted?: boolean; children?: ReactNode }): ReactNode {
  const say = useSay();
  const { values = {} } = useContext(FormStateContext);
  const isFilled = Object.entries(values).some(([name, value]) => name.startsWith("billing") && value);
  return (
    <chakra.details className="wide" open={isWanted || isFilled} css={styles}>
      <summary>{say(phrase(isWanted ? "billing.details" : "billing.details_optional"))}</summary>
      <div>
        <BillingFields />
        {children}
      </div>
    </chakra.details>
  );
}
