import { Box } from "@chakra-ui/react";
import { type ChangeEventHandler, type ReactNode, useContext } from "react";
import { FormStateContext, type Option } from "./field.tsx";
import type { FieldName } from "./field-name.ts";
import { segmentedStyles } from "./segmented.ts";

interface Props {
  name: FieldName;
  legend: string;
  options: Option[];
  onChange?: ChangeEventHandler<HTMLInputElement>;
  /** Its hint. */
  children?: ReactNode;
}

export function SegmentedField({ name, legend, options, onChange, children }: Props): ReactNode {
  const { values, fieldErrors } = useContext(FormStateContext);
  const [chosen] = options.find(([value]) => value === values?.[name]) ?? options[0] ?? [];
  return (
    <fieldset className="wide">
      <legend>{legend}</legend>
      <Box css={segmentedStyles}>
        {options.map(([value, label]) => (
          <label key={value}>
            <input type="radio" name={name} value={value} defaultChecked={value === chosen} onChange={onChange} />
            {label}
          </label>
        ))}
      </Box>
      {fieldErrors?.[name] ? <p className="error">{fieldErrors[name]}</p> : children}
    </fieldset>
  );
}
