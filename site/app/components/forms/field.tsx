import { chakra, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Form } from "@remix-run/react";
import { type ComponentPropsWithoutRef, createContext, type ReactNode, useContext, useId } from "react";
import { useSay } from "~/shell/use-say.ts";
import { controlRecipe } from "~/theme/recipes.ts";
import type { FieldName } from "./field-name.ts";

interface FormState {
  values?: Record<string, string | undefined>;
  fieldErrors?: Record<string, string>;
  /** What someone else has saved since the form was opened. */
  theirs?: Record<string, string | undefined>;
}

export const FormStateContext = createContext<FormState>({});

/** Gives the fields inside it their starting values and their errors, by name. */
export function FieldsFrom({ children, ...state }: FormState & { children: ReactNode }): ReactNode {
  return <FormStateContext.Provider value={state}>{children}</FormStateContext.Provider>;
}

/** Put on the form. Fields are plain elements styled from here, and `wide` ones span a grid. */
export const formStyles: SystemStyleObject = {
  display: "grid",
  gap: "4",
  alignItems: "start",
  "& > *": { minW: "0" },
  "& .wide": { gridColumn: "1 / -1" },
  "& :is(.field > label, legend)": { display: "block", mb: "1", fontSize: "sm", fontWeight: "600" },
  "& .ticks": { display: "flex", flexWrap: "wrap", columnGap: "5" },
  "& .tick": { display: "flex", alignItems: "center", gap: "2", minH: "2.5rem", cursor: "pointer" },
  "& .tick input": { boxSize: "1.25rem", flexShrink: 0, accentColor: "{colors.brand.solid}" },
  "& :is(.field, fieldset) > p": { mt: "1", fontSize: "xs" },
  "& .error": { color: "danger.solid", fontWeight: "600" },
  "& .theirs": { px: "2", py: "1", borderRadius: "sm", bg: "accent.soft", color: "accent.ink", fontWeight: "600" },
};

export const StyledForm = chakra(Form);

interface FieldProps {
  name: FieldName;
  label: ReactNode;
  hint?: ReactNode;
  wide?: boolean;
}

interface ControlProps {
  id: string;
  name: string;
  defaultValue: string | undefined;
  "aria-invalid": true | undefined;
  "aria-describedby": string | undefined;
}

const LONGEST_QUOTE = 200;

/** Says what someone else has changed a field to. `describe` turns a stored value into words. */
export function TheirChange({
  name,
  describe = (value) => value,
}: {
  name: string;
  describe?: (value: string) => string | undefined;
}): ReactNode {
  const say = useSay();
  const { values, theirs } = useContext(FormStateContext);
  const value = theirs?.[name];
  if (value === undefined) return null;
  const text = describe(value) ?? value;
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return (
    <p className="theirs">
      {quote ? say(phrase("common.they_changed", { quote })) : say(phrase("common.they_emptied"))}
      {values?.[name] !== value && ` ${say(phrase("common.yours_replaces"))}`}
    </p>
  );
}

/** A new key makes a control start again from its default, which is how it takes on someone else's change. */
export function useControlKey(name: string): string | undefined {
  return useContext(FormStateContext).theirs?.[name];
}

export function Field({
  name,
  label,
  hint,
  wide,
  describe,
  children,
}: FieldProps & {
  describe?: (value: string) => string | undefined;
  children: (control: ControlProps) => ReactNode;
}): ReactNode {
  const id = useId();
  const { values, fieldErrors } = useContext(FormStateContext);
  const error = fieldErrors?.[name];
  const note = error ?? hint;
  return (
    <div key={useControlKey(name)} className={wide ? "field wide" : "field"}>
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        name,
        defaultValue: values?.[name],
        "aria-invalid": error ? true : undefined,
        "aria-describedby": note ? `${id}note` : undefined,
      })}
      {note && (
        <p id={`${id}note`} className={error ? "error" : "muted"}>
          {note}
        </p>
      )}
      <TheirChange name={name} describe={describe} />
    </div>
  );
}

// Chakra's own Input and Textarea would bring its Field machinery, which costs 3 kB and goes unused.
const Input = chakra("input", controlRecipe);
export const Textarea = chakra("textarea", controlRecipe);
const Select = chakra("select", controlRecipe);

type Attributes<Tag extends "input" | "textarea" | "select"> = Omit<ComponentPropsWithoutRef<Tag>, "size">;

export function InputField({ name, label, hint, wide, ...input }: FieldProps & Attributes<"input">): ReactNode {
  return <Field {...{ name, label, hint, wide }}>{(control) => <Input {...control} {...input} />}</Field>;
}

export function TextareaField({
  name,
  label,
  hint,
  wide,
  ...textarea
}: FieldProps & Attributes<"textarea">): ReactNode {
  return <Field {...{ name, label, hint, wide }}>{(control) => <Textarea {...control} {...textarea} />}</Field>;
}

export type Option = [value: string | number, label: string];

export function SelectField({
  name,
  label,
  hint,
  wide,
  options,
  ...select
}: FieldProps & Attributes<"select"> & { options: Option[] }): ReactNode {
  return (
    <Field
      {...{ name, label, hint, wide }}
      describe={(chosen) => options.find(([value]) => String(value) === chosen)?.[1]}
    >
      {(control) => (
        <Select {...control} {...select}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
