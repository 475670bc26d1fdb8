import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ReactNode, useContext } from "react";
import { useSay } from "~/shell/use-say.ts";
import { FormStateContext, type Option, TheirChange, useControlKey } from "./field.tsx";
import type { FieldName } from "./field-name.ts";

interface Props {
  name: FieldName;
  legend: string;
  options: Option[];
  type?: "checkbox" | "radio";
}

/** The field's value is that of the ticked options, with commas between. */
export function TickGroup({ name, legend, options, type = "checkbox" }: Props): ReactNode {
  const { values, fieldErrors } = useContext(FormStateContext);
  const ticked = values?.[name]?.split(",") ?? [];
  const labelsOf = (field: string): string =>
    field
      .split(",")
      .map((each) => options.find(([value]) => String(value) === each)?.[1] ?? each)
      .join(", ");
  return (
    <fieldset key={useControlKey(name)} className="wide">
      <legend>{legend}</legend>
      <div className="ticks">
        {options.map(([value, label]) => (
          <label key={value} className="tick">
            <input type={type} name={name} value={value} defaultChecked={ticked.includes(String(value))} />
            {label}
          </label>
        ))}
      </div>
      {fieldErrors?.[name] && <p className="error">{fieldErrors[name]}</p>}
      <TheirChange name={name} describe={labelsOf} />
    </fieldset>
  );
}

export function TickField({ name, label }: { name: FieldName; label: string }): ReactNode {
  const say = useSay();
  return (
    <div key={useControlKey(name)} className="wide">
      <label className="tick">
        <input
          type="checkbox"
          name={name}
          value="true"
          defaultChecked={useContext(FormStateContext).values?.[name] === "true"}
        />
        {label}
      </label>
      <TheirChange name={name} describe={(value) => say(phrase(value === "true" ? "common.yes" : "common.no"))} />
    </div>
  );
}

/** A record from a back end, as the text that its form's fields hold. */
export function asFields(record: object): Record<string, string> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, String(value ?? "")]));
}
