import type { SystemStyleObject } from "@chakra-ui/react";
import { chakra } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { STATES } from "@drivesaathi/shared/domain/states";
import type { ReactNode } from "react";
import { useContext } from "react";
import { FormStateContext, InputField, SelectField } from "~/components/forms/field.tsx";

const styles: SystemStyleObject = {
  "& summary": { py: "2", fontWeight: "600", color: "brand.link", cursor: "pointer" },
  "& > div": { display: "grid", gap: "4", mt: "2" },
};

export function BillingFields(): ReactNode {
  return (
    <>
      <InputField wide name="billingName" label="Billing Name" maxLength={MAX_LENGTH.name} />
      <InputField
        wide
        name="billingAddress"
        label="Billing Address"
        hint="Needed with a GSTIN."
        maxLength={MAX_LENGTH.place}
      />
      <SelectField wide name="billingState" label="Billing State" options={[["", "Not given"], ...STATES]} />
      <InputField
        wide
        name="billingGstin"
        label="GSTIN"
        hint="If the trip is for a registered business."
        maxLength={30}
      />
    </>
  );
}

/** Folded away, unless it has something to show. */
export function OptionalBilling({ isWanted, children }: { isWanted?: boolean; children?: ReactNode }): ReactNode {
  const { values = {} } = useContext(FormStateContext);
  const isFilled = Object.entries(values).some(([name, value]) => name.startsWith("billing") && value);
  return (
    <chakra.details className="wide" open={isWanted || isFilled} css={styles}>
      <summary>{`Details for a GST invoice${isWanted ? "" : " (optional)"}`}</summary>
      <div>
        <BillingFields />
        {children}
      </div>
    </chakra.details>
  );
}
